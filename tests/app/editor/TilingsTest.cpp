#include "maze/tilings/Posts.h"
#include "support/Editor.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QToolButton>

using namespace mazewright;
using namespace mazewright::testing;

namespace {

void create(Editor& editor, const char* kind)
{
    editor.expectDialog([&](QDialog& dialog) {
        QTest::mouseClick(&editor.find<QToolButton>(kind, &dialog), Qt::LeftButton);
        dialog.accept();
    });
    editor.key("Ctrl+N");
}

} // namespace

class TilingsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachIsDrawnOnGrownAndUndone()
    {
        for (const Choice<TilingId>& tiling : choices<TilingId>()) {
            Editor editor;
            create(editor, std::string(tiling.id).c_str());
            const Maze field = editor.maze();
            const Size size = field.size();
            QCOMPARE(size.tiling, tiling.value);

            const Cell cell = size.cellUnder(0.35 * size.extent());
            const HalfEdge first{cell, size.sidesOf(cell).front()};
            const HalfEdge second = following(size, first);
            editor.drag({curveOf(size, first).from, curveOf(size, first).to, curveOf(size, second).to});
            QCOMPARE(wallCount(editor.maze()), 2);

            editor.key("F6");
            QVERIFY(editor.maze().isKept(size.edgeOf(cell, first.side)) &&
                    editor.maze().isKept(size.edgeOf(cell, second.side)));
            QCOMPARE(oracle::analysis(editor.maze()).regions, 1);
            QCOMPARE(oracle::analysis(editor.maze()).loops, 0);
            editor.key("Ctrl+Z");
            editor.key("Ctrl+Z");
            QVERIFY(editor.maze() == field);
        }
    }

    void aRoundMazeEndsInItsCentre()
    {
        Editor editor;
        create(editor, "round");
        const Size size = editor.maze().size();
        QVERIFY(editor.maze().isGoal(size.cellUnder(0.5 * size.extent())));
    }

    void aWovenMazeGrowsBridges()
    {
        Editor editor;
        create(editor, "woven");
        editor.key("F6");
        QVERIFY(editor.maze().usedFlags() & Crossing);
        QCOMPARE(oracle::analysis(editor.maze()).loops, 0);
    }

    void aClickLaysACrossingAndAnotherTakesItAway()
    {
        Editor editor;
        editor.key("X");
        editor.click({4.8, 4.5});
        QVERIFY(editor.maze().has({4, 4}, Crossing) && editor.maze().hasTunnel({4, 3}, South));
        editor.click({4.5, 4.5});
        QVERIFY(editor.maze().isPlainGrid() && wallCount(editor.maze()) == 0);
    }

    void whatNeedsSquaresIsDisabledWithTheReason()
    {
        Editor editor;
        create(editor, "hexagon");
        for (const char* name : {"maze.toBlocks", "tool.crossing"}) {
            QVERIFY2(!editor.action(name).isEnabled(), name);
            QVERIFY2(editor.action(name).toolTip().contains(u"square"), name);
        }
    }

    void aDrawnSolutionGoesUnderBridgesAndCrossesItself()
    {
        Editor editor;
        create(editor, "woven");
        editor.key("X");
        editor.click({3.5, 5.8});
        editor.key("L");
        editor.drag({{0.5, 0.5}, {0.5, 5.5}, {12.5, 5.5}, {12.5, 2.5}, {8.5, 2.5}, {8.5, 12.5}, {19.5, 12.5}});
        editor.key("F6");
        const Maze& maze = editor.maze();
        QVERIFY(maze.hasTunnel({2, 5}, East) && maze.hasTunnel({8, 4}, South));
        QCOMPARE(oracle::analysis(maze).loops, 0);
        QCOMPARE(oracle::bestScore(maze, {})->moves, std::ssize(maze.fixtures().drawnSolution) - 1);
    }

    void aDrawnSolutionStopsAtADrawnWall()
    {
        Editor editor;
        editor.drag({{4, 0}, {4, 3}});
        editor.key("L");
        editor.drag({{0.5, 1.5}, {8.5, 1.5}});
        QCOMPARE(editor.maze().fixtures().drawnSolution.back(), (Cell{3, 1}));
    }

    void newDocumentsHaveNamesOfTheirOwn()
    {
        Editor editor;
        editor.key("F6");
        create(editor, "round");
        QCOMPARE(editor.document().displayName(), u"Untitled 2");
    }
};

MAZEWRIGHT_SUITE(TilingsTest)
#include "TilingsTest.moc"
