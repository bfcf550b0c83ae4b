#include "document/Document.h"
#include "document/Job.h"
#include "maze/editing/Transform.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QSemaphore>

using namespace mazewright;
using namespace mazewright::testing;

namespace {

void editAtRandom(Project& project, Random& random)
{
    Maze& maze = project.maze;
    switch (random.below(5)) {
    case 0:
        maze = resized(maze, {2 + random.below(30), 2 + random.below(30)});
        break;
    case 1:
        project.settings.solver.rules = randomRules(random);
        break;
    case 2:
        maze.setGoal(randomCell(random, maze.size()), true);
        break;
    default:
        maze.setWeight(randomCell(random, maze.size()), 1 + random.below(255));
    }
}

void placeBlock(Document& document, Cell cell, Gesture gesture = Gesture::None)
{
    document.editMaze({}, [cell](Maze& maze) { maze.setBlock(cell, true); }, gesture);
}

} // namespace

class DocumentTest : public QObject
{
    Q_OBJECT

private slots:
    void anyWalkThroughTheHistoryFindsEachStateAgain()
    {
        Random random(1);
        Document document;
        std::vector<Project> states{document.project()};
        std::size_t at = 0;
        for (int round = 0; round < 2000; ++round) {
            if (random.chance(50)) {
                document.edit({}, [&](Project& project) { editAtRandom(project, random); });
                if (document.project() != states[at]) {
                    states.resize(++at);
                    states.push_back(document.project());
                }
            } else if (random.chance(60)) {
                document.undo();
                at -= at > 0;
            } else {
                document.redo();
                at += at + 1 < states.size();
            }
            QVERIFY(document.project() == states[at]);
            QCOMPARE(document.isModified(), at > 0);
        }
    }

    void aGestureIsOneStepEvenAcrossASave()
    {
        Document document;
        const Gesture stroke = newGesture();
        placeBlock(document, {1, 1}, stroke);
        document.markSaved({}, document.history().state());
        QVERIFY(!document.isModified());
        placeBlock(document, {2, 1}, stroke);
        QVERIFY(document.isModified());
        document.undo();
        QVERIFY(document.maze() == Maze::field(Document::usualSize));
        QVERIFY(document.isModified());
    }

    void theOldestStepsGoWhenMemoryIsShort()
    {
        History history(3'000'000);
        Project project{Maze({1000, 1000})};
        for (int round = 0; round < 10; ++round) {
            const Project before = std::exchange(project, {grownMaze({1000, 1000}, round)});
            history.record({}, Gesture::None, before);
            QVERIFY(history.memory() <= 3'000'000);
        }
        int steps = 0;
        for (; history.canUndo(); ++steps)
            history.undo(project);
        QCOMPARE(steps, 3);
        QVERIFY(project.maze == grownMaze({1000, 1000}, 6));
    }

    void theLatestJobWins()
    {
        const auto gate = std::make_shared<QSemaphore>();
        const auto begun = std::make_shared<QSemaphore>();
        std::vector<int> delivered;
        const auto keep = [&](const Result<int>& value) { delivered.push_back(*value); };
        Job job;
        job.start(
            [=](Progress&) -> Result<int> {
                begun->release();
                gate->acquire();
                begun->release();
                return 1;
            },
            keep);
        begun->acquire();
        job.start([](Progress&) -> Result<int> { return 2; }, keep);
        gate->release();
        begun->acquire();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(delivered, std::vector{2});
    }

    void destroyingAJobCancelsItsWork()
    {
        const auto news = std::make_shared<QSemaphore>();
        {
            Job job;
            job.start(
                [news](Progress& progress) -> Status {
                    news->release();
                    while (!progress.isCancelled())
                        QThread::yieldCurrentThread();
                    news->release();
                    return {};
                },
                [](const Status&) { QFAIL("Nobody is left to deliver to."); });
            news->acquire();
        }
        news->acquire();
        QCoreApplication::processEvents();
        QCOMPARE(Job::runningCount(), 0);
    }

    void runningOutOfMemoryIsAnError()
    {
        Job job;
        Status outcome;
        job.start([](Progress&) -> Status { throw std::bad_alloc(); }, [&](const Status& status) { outcome = status; });
        QTRY_VERIFY(!job.isRunning());
        VERIFY_REFUSED(outcome, "not enough memory");
    }

    void noFailureInAJobEndsTheProgram()
    {
        Job job;
        QStringList errors;
        const auto keep = [&](const Status& status) { errors << errorOf(status); };
        job.start([](Progress&) -> Status { throw std::bad_alloc(); }, keep);
        job.await(std::chrono::minutes(1));
        job.start([](Progress&) -> Status { throw std::logic_error("odd"); }, keep);
        job.await(std::chrono::minutes(1));
        QVERIFY(errors.size() == 2 && errors[0].contains(u"memory") && errors[1].endsWith(u"odd"));
    }
};

MAZEWRIGHT_SUITE(DocumentTest)
#include "DocumentTest.moc"
