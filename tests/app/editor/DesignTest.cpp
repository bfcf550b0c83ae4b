#include "editor/canvas/Minimap.h"
#include "support/Bytes.h"
#include "support/Editor.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include "maze/editing/Clearing.h"
#include "support/Sandbox.h"
#include <QClipboard>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace mazewright;
using namespace mazewright::testing;

class DesignTest : public QObject
{
    Q_OBJECT

private slots:
    void shapesAndBrushSizes()
    {
        Editor editor;
        editor.load(sketch("S...../....../....../....../.....G"));
        editor.key("B");
        editor.trigger("drag-frame");
        editor.drag({{1.5, 0.5}, {2.5, 2.5}, {4.5, 3.5}});
        editor.key("T");
        editor.trigger("drag-fill");
        editor.click({2.5, 1.5});
        QVERIFY(editor.maze() == sketch("S####./.#55#./.#55#./.####./.....G"));

        editor.key("Ctrl+Z, Ctrl+Z, B");
        editor.trigger("drag-line");
        editor.type(editor.find<QSpinBox>("brushSize"), "2");
        editor.drag({{1.5, 1.5}, {3.5, 1.5}});
        QVERIFY(editor.maze() == sketch("S...../.####./.####./....../.....G"));
    }

    void wallsAsRectanglesAndInTheMirror()
    {
        Editor editor;
        editor.trigger("drag-frame");
        editor.trigger("mirror-both");
        editor.drag({{2, 2}, {5, 4}});
        QCOMPARE(wallCount(editor.maze()), 40);
        QVERIFY(editor.maze().hasWall({{17, 14}, North}) && editor.maze().hasWall({{18, 13}, West}));
        editor.key("D");
        editor.click({0.2, 5.5});
        QCOMPARE(editor.maze().fixtures().doors.size(), 4U);
    }

    void aSelectionMovesOverThingsWithoutHarmingThem()
    {
        Editor editor;
        const Maze before = sketch("S#5.../..7..G");
        editor.load(before);
        editor.key("M");
        editor.drag({{1.5, 0.5}, {0.5, 0.5}});
        editor.drag({{0.5, 0.5}, {1.5, 0.5}, {2.5, 0.5}});
        editor.drag({{2.5, 0.5}, {3.5, 0.5}});
        QVERIFY(editor.maze().start() == Cell({3, 0}) && editor.maze().has({4, 0}, Block));
        QCOMPARE(editor.maze().weight({2, 0}), 5);
        editor.key("Ctrl+F");
        QVERIFY(editor.maze().start() == Cell({4, 0}) && editor.maze().has({3, 0}, Block));
        editor.key("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.maze() == before);
    }

    void cutAndPasteGoThroughTheClipboardAsLineArtToo()
    {
        Editor editor;
        editor.load(sketch("S...../.#5.../....../.....G"));
        editor.key("M");
        editor.drag({{1.5, 1.5}, {2.5, 1.5}});
        editor.key("Ctrl+X");
        QCOMPARE(QGuiApplication::clipboard()->text(), u"+   +   +\n ###  5  \n+   +   +\n");
        editor.hover({3.5, 2.5});
        editor.key("Ctrl+V");
        QVERIFY(editor.maze() == sketch("S...../....../...#5./.....G"));

        QGuiApplication::clipboard()->setText(QStringLiteral("+---+\n| 9 |\n+---+"));
        editor.hover({1.5, 1.5});
        editor.key("Ctrl+V");
        QCOMPARE(editor.maze().weight({1, 1}), 9);
        QCOMPARE(wallCount(editor.maze()), 4);
        editor.trigger("edit.crop");
        QCOMPARE(editor.maze().size(), Size());
    }

    void theKeyboardDrawsErasesAndSelects()
    {
        Editor editor;
        editor.key("Right, Down, Shift+Right, Shift+Right");
        QCOMPARE(wallCount(editor.maze()), 2);
        QVERIFY(editor.maze().hasWall({{2, 1}, North}));
        editor.key("Ctrl+Left");
        QCOMPARE(wallCount(editor.maze()), 1);
        editor.key("B, Down, Return, Right");
        editor.key("Return, Backspace");
        QVERIFY(editor.maze().has({2, 2}, Block) && !editor.maze().has({3, 2}, Block));
        editor.key("M, Shift+Left, Del");
        QVERIFY(!editor.maze().has({2, 2}, Block));
    }

    void levelsStairsAndOneMazeOverAll()
    {
        Editor editor;
        editor.trigger("level.add");
        editor.key("U");
        editor.click({4.5, 4.5});
        QVERIFY(editor.maze().has({4, 4, 0}, StairsUp));
        QCOMPARE(editor.maze().goals().front().z, 1);
        editor.choose(editor.find<QComboBox>("generator"), "Kruskal");
        editor.key("F6");
        QCOMPARE(editor.text("regions"), u"1");
        QCOMPARE(editor.text("loopCount"), u"0");
        editor.key("PgDown");
        QCOMPARE(editor.tab().view().level(), 0);
        editor.trigger("level.remove");
        QVERIFY(editor.maze().size().levels == 1 && editor.maze().start());
    }

    void anyGeneratorRewindsAndUndoes()
    {
        Editor editor;
        editor.load(Maze::field({6, 5}), {.generator = {"backtracker"}});
        editor.key("F7");
        QCOMPARE(wallCount(editor.maze()), 48);
        editor.key("F6");
        QVERIFY(editor.maze() == grownMaze({6, 5}, 1, "backtracker"));
        editor.key("Ctrl+Z, Ctrl+Z");
        QCOMPARE(wallCount(editor.maze()), 0);
        editor.choose(editor.find<QComboBox>("generator"), "Random terrain");
        editor.key("F6");
        QVERIFY(editor.maze().terrainPlane().usedBits());
    }

    void growingAnewKeepsWhatWasDrawn()
    {
        Editor editor;
        editor.drag({{3, 3}, {15, 3}});
        editor.key("F6");
        const Maze first = editor.maze();
        editor.key("Shift+F6, Shift+F6");
        QVERIFY(editor.maze() != first && oracle::analysis(editor.maze()).loops == 0);
        for (int x = 3; x < 15; ++x)
            QVERIFY(editor.maze().hasWall({{x, 3}, North}));
    }

    void theDrawingOutlastsSavingTurningAndGrowingAnew()
    {
        Editor editor;
        editor.drag({{3, 3}, {15, 3}});
        editor.key("Ctrl+T");
        const Maze drawing = editor.maze();
        editor.key("Ctrl+Z, F6, Ctrl+T");
        editor.expectMessage(QMessageBox::Discard);
        editor.open(writeText(QStringLiteral("drawn.maze"), *written(editor.document().project(), "maze")));
        const Maze first = editor.maze();
        editor.key("Shift+F6");
        Maze left = editor.maze();
        clearGrown(left, Product::Walls, Site::wholeOf(left.size()));
        QVERIFY(editor.maze() != first && left == drawing);
    }

    void growingAnewAsksOnceAboutWallsOfUnknownOrigin()
    {
        Maze old = Maze::field({12, 9});
        for (int x = 2; x < 10; ++x)
            old.setWall({{x, 4}, North}, true, Origin::Unknown);
        for (const bool keeps : {true, false}) {
            Editor editor;
            editor.load(old);
            editor.drag({{5, 6}, {5, 8}});
            editor.expectAnswer(keeps ? "&Keep the Walls" : "&Replace the Walls");
            editor.key("Shift+F6, Shift+F6");
            Maze left = editor.maze();
            clearGrown(left, Product::Walls, Site::wholeOf(left.size()));
            QVERIFY(editor.allDialogsCame());
            QCOMPARE(wallCount(left), keeps ? 10 : 2);
        }
    }

    void growingAnewAsksBeforeItReplacesAnImportedMaze()
    {
        Editor editor;
        const Maze imported = readBack(*written({grownMaze({12, 9})}, "line-art"))->project.maze;
        editor.load(imported);
        editor.expectAnswer("&Keep the Walls");
        editor.key("Shift+F6");
        editor.settle();
        QVERIFY(editor.allDialogsCame() && editor.maze() == imported);
        editor.expectAnswer("&Replace the Walls");
        editor.key("Shift+F6");
        editor.settle();
        QVERIFY(editor.maze().flagPlane() != imported.flagPlane() && oracle::analysis(editor.maze()).loops == 0);
    }

    void aChangeToAnotherLevelIsAnnounced()
    {
        Editor editor;
        editor.key("F6");
        editor.trigger("level.add");
        editor.key("F6");
        QCOMPARE(editor.text("hint"), u"Growing also changed what is not in view (Level 1).");
    }

    void aGameLeavesTheMazeAlone()
    {
        Editor editor;
        const Maze before = editor.maze();
        editor.key("F4, F6, Shift+F6, F7");
        editor.key("Ctrl+T, Ctrl+Del");
        QVERIFY(editor.maze() == before);
    }

    void fillStaysWithinTheSelectionAndEscapeClearsIt()
    {
        Editor editor;
        editor.load(sketch("S...../....../.....G"));
        editor.key("M");
        editor.drag({{1.5, 0.5}, {2.5, 1.5}});
        editor.key("B");
        editor.trigger("drag-fill");
        editor.click({1.5, 1.5});
        const Maze filled = sketch("S##.../.##.../.....G");
        QVERIFY(editor.maze() == filled);
        editor.key("M, Esc");
        editor.drag({{1.5, 0.5}, {3.5, 0.5}});
        QVERIFY(editor.maze() == filled);
    }

    void nothingGoesInSilence()
    {
        Editor editor;
        editor.load(sketch("S...../.##.../.....G/......"));
        editor.key("M");
        editor.drag({{1.5, 1.5}, {2.5, 1.5}});
        editor.drag({{1.5, 1.5}, {4.5, 2.5}});
        QVERIFY(editor.maze() == sketch("S...../....../....#G/......") && editor.text("hint").contains(u"left free"));
        editor.key("Esc");
        editor.drag({{4.5, 2.5}, {5.5, 2.5}});
        editor.drag({{4.5, 2.5}, {5.5, 2.5}});
        QVERIFY(editor.text("hint").startsWith(u"This removed 1 goal."));
    }

    void growingAnewAfterAnUndoForgetsTheOldWalls()
    {
        Editor editor;
        editor.drag({{3, 3}, {15, 3}});
        editor.key("F6");
        const Maze first = editor.maze();
        editor.key("Shift+F6, Ctrl+Z");
        // A wall that is taken for the user's would outlast them all.
        Maze lasting = first;
        for (int round = 0; round < 150; ++round) {
            editor.key("Shift+F6");
            forEachCell(first.size(), [&](Cell cell) {
                for (const Edge edge : {Edge{cell, North}, Edge{cell, West}})
                    lasting.setWall(edge, lasting.hasWall(edge) && editor.maze().hasWall(edge));
            });
        }
        QCOMPARE(wallCount(lasting), 12);
    }

    void aWordWithARoomAndExactlyOneSolution()
    {
        Editor editor;
        editor.expectDialog([&](QDialog& dialog) {
            editor.type(editor.find<QPlainTextEdit>("text", &dialog), "HI");
            editor.find<QPushButton>("accept", &dialog).click();
        });
        editor.trigger("maze.shape");
        editor.key("R");
        editor.drag({{1.5, 8.5}, {4.5, 12.5}});
        QVERIFY(editor.maze().has({3, 10}, Room) && editor.maze().flagPlane().usedBits() & Masked);
        QCOMPARE(editor.text("verdict"), u"Several solutions");
        editor.key("F6");
        QVERIFY(editor.text("summary").startsWith(u"One solution"));
    }

    void theSolutionIsDrawnFirst()
    {
        Editor editor;
        editor.key("L");
        editor.drag({{2.5, 2.5}, {15.5, 2.5}, {15.5, 9.5}, {15.5, 8.5}, {4.5, 8.5}});
        editor.key("F6, F5");
        QCOMPARE(editor.canvas().frame().run->solution.moves, 13 + 6 + 11);
        QVERIFY(editor.canvas().frame().run->solution.path == editor.maze().fixtures().drawnSolution);
    }

    void analysisFollowsTheBrushAndRepairsMend()
    {
        Editor editor;
        editor.drag({{5, 0}, {5, 16}});
        QCOMPARE(editor.text("verdict"), u"Not solvable");
        const QImage plain = editor.canvas().grab().toImage();
        editor.choose(editor.find<QComboBox>("shading"), "Unreachable areas");
        QVERIFY(editor.canvas().grab().toImage() != plain);
        editor.trigger("maze.connect");
        editor.trigger("maze.removeLoops");
        QCOMPARE(editor.text("verdict"), u"One solution");
    }

    void theMinimapAppearsWhenZoomedAndMovesTheView()
    {
        Editor editor;
        editor.load(grownMaze({200, 200}));
        auto& minimap = editor.find<Minimap>();
        QVERIFY(!minimap.isVisible());
        editor.canvas().zoomBy(6);
        QVERIFY(minimap.isVisible());
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, {17, 17});
        QCOMPARE(editor.canvas().viewpoint().centre, QPointF(20, 20));
    }
};

MAZEWRIGHT_SUITE(DesignTest)
#include "DesignTest.moc"
