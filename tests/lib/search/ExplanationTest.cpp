#include "search/Explanation.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

class ExplanationTest : public QObject
{
    Q_OBJECT

private slots:
    void everyStepOfEverySolverHasALineAndASentence()
    {
        Progress progress;
        Random random(1);
        for (int round = 0; round < 30; ++round) {
            const Maze maze = randomMaze(random, 7);
            for (const SolverInfo& solver : solvers()) {
                const Result<RunFrame> solved = solutionFrame(maze, {std::string(solver.id)}, progress, true);
                for (std::int64_t tick = 0; solved && tick <= solved->trace()->ticks(); ++tick) {
                    const Explanation now = explain(RunFrame::atTick(solved->run, tick));
                    QVERIFY(now.line >= 0 && now.line < std::ssize(pseudocodeOf(solver)));
                    QVERIFY(!translated(now.sentence).isEmpty() && !translated(now.sentence).contains(u'%'));
                }
            }
        }
    }

    void theNumbersAreThoseOfTheFrontier()
    {
        Progress progress;
        Random random(2);
        for (int round = 0; round < 30; ++round) {
            const Maze maze = randomMaze(random, 9);
            const Result<RunFrame> solved = solutionFrame(maze, {"astar"}, progress, true);
            for (std::int64_t tick = 2; solved && tick < solved->trace()->ticks(); ++tick) {
                const std::vector<Waiting> open = solved->trace()->frontier(tick - 1, maze.size(), progress);
                const Waiting least =
                    std::ranges::min(open, {}, [](const Waiting& cell) { return cell.cost + cell.estimate; });
                QCOMPARE(open.front().cost + open.front().estimate, least.cost + least.estimate);
                const QString place = toQString(textOf(open.front().cell));
                const QString key = u"f = %1 + %2"_s.arg(open.front().cost).arg(open.front().estimate);
                QCOMPARE(translated(explain(RunFrame::atTick(solved->run, tick)).sentence),
                         open.size() > 1
                             ? u"Takes %1: %2 is the least of %3 open cells."_s.arg(place, key).arg(open.size())
                             : u"Takes %1, the only open cell: %2."_s.arg(place, key));
            }
        }
    }

    void aWalkerSaysWhenItBacksUp()
    {
        Progress progress;
        const std::shared_ptr<const Run> run =
            solutionFrame(sketch("G..S./#####"), {"depth-first"}, progress, true)->run;
        QCOMPARE(translated(explain(RunFrame::atTick(run, 2)).sentence), u"Goes on to (4, 0), which is new.");
        QCOMPARE(translated(explain(RunFrame::atTick(run, 3)).sentence), u"Backs up, and goes on to (2, 0).");
    }
};

MAZEWRIGHT_SUITE(ExplanationTest)
#include "ExplanationTest.moc"
