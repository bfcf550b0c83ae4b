#include "support/Bytes.h"
#include "support/Editor.h"
#include "support/FullDisk.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

#include "maze/editing/Clearing.h"
#include <QDirIterator>
#include <QSignalSpy>
#include <QStandardPaths>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

std::size_t abandonedCount()
{
    return Recovery::abandonedCopies(nativeFormat()).size();
}

void offerAndAnswer(Editor& editor, const char* answer)
{
    editor.expectAnswer(answer);
    editor.window().files().offerRecoveryCopies();
    QVERIFY(editor.allDialogsCame());
}

/// An editor that goes without being closed leaves its copy behind, as a killed one does.
Project abandonSomeWork()
{
    Editor editor;
    editor.key("F6");
    editor.tab().recovery().writeNow();
    editor.settle();
    return editor.document().project();
}

/// Uses every field of version 1.
Project sampleProject()
{
    Maze maze(Size{5, 4, 2});
    maze.setWall({{1, 0}, West}, true);
    maze.setWall({{2, 2, 1}, North}, true);
    maze.setBlock({3, 1}, true);
    maze.setMasked({4, 3}, true);
    maze.setRoom({0, 3}, true);
    maze.setStairs({2, 2}, true);
    maze.setWeight({1, 1}, 255);
    maze.setFixtures({.start = Cell{0, 0},
                      .goals = {{4, 0}, {4, 3, 1}},
                      .pieces = {{{0, 2}, PieceKind::Fruit, 2.5},
                                 {{1, 2}, PieceKind::Rival, 1, 4, 0.75},
                                 {{0, 0, 1}, PieceKind::Ghost}},
                      .doors = {{{0, 0}, North}, {{5, 0}, West}},
                      .drawnSolution = {{0, 0}, {0, 1}}});
    const SolverSetup solver{.algorithm = "greedy",
                             .rules = {Diagonals::Cut, 3, 5, Mode::FewestMoves},
                             .exploreOnly = true,
                             .heuristic = Heuristic::Octile,
                             .weight = 1.5,
                             .hand = Hand::Right,
                             .clearance = 0.25};
    return {maze,
            {solver,
             {.algorithm = "eller",
              .seed = 18'000'000'000'000'000'001U,
              .wallRun = 7,
              .loops = 20,
              .density = 11,
              .farthestEnds = true},
             {solver, {"jps"}},
             {GameKind::Chase, 60, 5, 2, "state a guard still initial\n", Strategy::Tour}}};
}

} // namespace

class RecoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void abandonedWorkIsOfferedUntilItIsSaved()
    {
        const Project work = abandonSomeWork();
        {
            Editor undecided;
            offerAndAnswer(undecided, "&Later");
            offerAndAnswer(undecided, "&Restore");
        }
        Editor editor;
        offerAndAnswer(editor, "&Restore");
        QVERIFY(editor.document().project() == work && editor.window().isWindowModified());
        editor.expectFileDialog(u"restored"_s);
        editor.key("Ctrl+S");
        QVERIFY(QDir(u"data"_s).exists());
        QVERIFY(!QDirIterator(u"data"_s, {u"*.maze"_s}, QDir::Files, QDirIterator::Subdirectories).hasNext());
    }

    void discardingRemovesIt()
    {
        abandonSomeWork();
        Editor editor;
        offerAndAnswer(editor, "&Discard");
        QCOMPARE(abandonedCount(), 0);
    }

    void aRunningEditorKeepsItsCopyToItselfAndTakesItAlongOnClosing()
    {
        {
            Editor editor;
            editor.key("F6");
            editor.tab().recovery().writeNow();
            editor.settle();
            QCOMPARE(abandonedCount(), 0);
            editor.expectMessage(QMessageBox::Discard);
            editor.key("Ctrl+Q");
        }
        QCOMPARE(abandonedCount(), 0);
    }

    void aFolderThatCannotBeWrittenIsReported()
    {
        Document document;
        Recovery recovery(document, writeText(u"in-the-way"_s, "a file"));
        const QSignalSpy failures(&recovery, &Recovery::failed);
        document.editMaze({}, [](Maze& maze) { maze.setBlock({1, 1}, true); });
        QTRY_VERIFY_WITH_TIMEOUT(!failures.isEmpty(), 60'000);
    }

    void aFullDiskKeepsTheLastGoodCopy()
    {
#ifdef Q_OS_UNIX
        Project work{Maze({1, 1})};
        {
            Editor editor;
            editor.key("F7");
            work = editor.document().project();
            editor.tab().recovery().writeNow();
            editor.settle();
            const FullDisk disk(150);
            editor.key("F6");
            editor.tab().recovery().writeNow();
            editor.settle();
            QVERIFY(editor.text("hint").startsWith(u"No recovery copy can be kept"));
        }
        Editor editor;
        offerAndAnswer(editor, "&Restore");
        QVERIFY(editor.document().project() == work);
        editor.tab().recovery().discard();
#else
        QSKIP("Needs a limit on file sizes.");
#endif
    }

    void closingOpeningAndUndoingAreSafeDuringAnyJob()
    {
        const Project other{sketch("S.G")};
        const QString path = writeText(u"other.maze"_s, *written(other, "maze"));
        const Maze grown = grownMaze({700, 700});
        for (const char* job : {"grow.anew", "grow.animate", "solve.run", "solve.live", "page.compare", "page.play"}) {
            for (int way = 0; way < 3; ++way) {
                Editor editor;
                editor.load(grown);
                editor.document().editMaze({}, [](Maze& maze) { maze.setBlock({5, 5}, true); });
                editor.tab().recovery().writeNow();
                editor.action(job).trigger();
                if (way == 0) {
                    while (editor.document().history().canUndo())
                        editor.document().undo();
                    editor.settle();
                    QVERIFY2(editor.maze() == grown, job);
                    continue;
                }
                editor.expectMessage(QMessageBox::Discard);
                if (way == 1) {
                    editor.open(path);
                    editor.window().tabs().closeTab(0);
                    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                    editor.settle();
                } else {
                    editor.window().close();
                }
                QVERIFY2(way == 1 ? editor.document().project() == other : !editor.window().isVisible(), job);
            }
        }
        Editor next;
        QCOMPARE(abandonedCount(), 0);
    }

    void anotherProgramsChangeIsNotOverwrittenUnasked()
    {
        Editor editor;
        editor.open(writeText(u"joint.maze"_s, *written({sketch("S.G")}, "maze")));
        const QByteArray theirs = *written({grownMaze({30, 30})}, "maze");
        writeText(u"joint.maze"_s, theirs);
        editor.expectMessage(QMessageBox::No);
        editor.key("Ctrl+S");
        QCOMPARE(contentOf(u"joint.maze"_s), theirs);
        editor.expectMessage(QMessageBox::Yes);
        editor.key("Ctrl+S");
        editor.key("Ctrl+S");
        QVERIFY(readBack(contentOf(u"joint.maze"_s))->project == editor.document().project());
    }

    /// The sample is never to be written anew: it stands for what users have saved.
    void aFileOfVersionOneOpensWhole()
    {
        const Result<Import> opened =
            readBack(contentOf(QStringLiteral(MAZEWRIGHT_SOURCE_DIR "/tests/samples/version-1.maze")));
        VERIFY_OK(opened);
        Project expected = sampleProject();
        reassignWalls(expected.maze, Origin::Drawn, Origin::Unknown);
        expected.settings.generator.difficulty = Difficulty::Any;
        QVERIFY(opened->project == expected && hasWallsOfUnknownOrigin(expected.maze));
    }

    void aFileOfVersionTwoOpensWhole()
    {
        Project expected = sampleProject();
        expected.maze.setWall({{2, 0}, West}, true, Origin::Grown);
        expected.maze.setWall({{1, 3}, North}, true, Origin::Unknown);
        expected.maze.setBlock({3, 2}, true, Origin::Grown);
        expected.maze.setStairs({3, 3}, true, Origin::Grown);
        expected.maze.setWeight({2, 1}, 4, Origin::Grown);
        const Result<Import> opened =
            readBack(contentOf(QStringLiteral(MAZEWRIGHT_SOURCE_DIR "/tests/samples/version-2.maze")));
        VERIFY_OK(opened);
        QVERIFY(opened->project == expected);
    }

    void aSignalLeavesACopyAtOnce()
    {
        Project work;
        {
            Editor editor;
            editor.key("F6");
            work = editor.document().project();
            editor.window().files().writeRecoveryCopies();
        }
        Editor editor;
        offerAndAnswer(editor, "&Restore");
        QVERIFY(editor.document().project() == work);
        editor.tab().recovery().discard();
    }
};

MAZEWRIGHT_SUITE(RecoveryTest)
#include "RecoveryTest.moc"
