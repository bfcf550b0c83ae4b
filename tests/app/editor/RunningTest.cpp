#include "generate/Generators.h"
#include "support/Editor.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QPushButton>
#include <QSlider>

using namespace mazewright;
using namespace mazewright::testing;

class RunningTest : public QObject
{
    Q_OBJECT

private slots:
    void twoClicksGiveASolvedMaze()
    {
        Editor editor;
        for (const char* button : {"grow.all", "solve.run"}) {
            QTest::mouseClick(&editor.find<QPushButton>(button), Qt::LeftButton);
            editor.settle();
        }
        QCOMPARE(wallCount(editor.maze()), 285);
        QCOMPARE(editor.text("moves"), QString::number(oracle::bestScore(editor.maze(), {})->moves));
    }

    void eachSegmentIsAnUndoStepAndTheRestIsAnother()
    {
        Editor editor;
        editor.load(Maze::field({20, 16}));
        editor.key("F7, F7, F7");
        QCOMPARE(wallCount(editor.maze()), 3);
        editor.key("F6");
        Progress progress;
        QVERIFY(editor.maze() == generate(Maze::field({20, 16}), {}, progress)->last);
        editor.key("Ctrl+Z, Ctrl+Z");
        QCOMPARE(wallCount(editor.maze()), 2);
    }

    void growthPausesForADrawingAndGoesOnAroundIt()
    {
        Editor editor;
        editor.load(Maze::field({20, 16}));
        editor.key("F7");
        editor.timeline().play();
        editor.timeline().advance(0.2);
        editor.trigger("tool.block");
        editor.click({10.5, 8.5});
        QVERIFY(!editor.timeline().isPlaying());
        const Maze drawn = editor.maze();
        QVERIFY(wallCount(drawn) > 1);
        editor.key("F6");
        QVERIFY(oracle::regions(editor.maze()) == oracle::regions(drawn));
        QCOMPARE(oracle::analysis(editor.maze()).loops, 0);
    }

    void growthCanBeScrubbed()
    {
        Editor editor;
        editor.key("F6");
        auto& slider = editor.find<QSlider>("position");
        QTest::mouseClick(&slider, Qt::LeftButton, {}, slider.rect().center());
        QCOMPARE(wallCount(editor.maze()), editor.timeline().position());
        QVERIFY(std::abs(editor.timeline().position() - 142) < 5);
        editor.key("Shift+F9, F10, F10, F9");
        QCOMPARE(wallCount(editor.maze()), 1);
    }

    void aSearchStepsBothWaysAndTellsItsNumbersOnHover()
    {
        Editor editor;
        editor.load(sketch("S..../....G"));
        editor.key("F5");
        editor.key("Shift+F10");
        QVERIFY(editor.canvas().frame().showsWholePath());
        editor.key("Shift+F9, F10, F10, F9");
        QCOMPARE(editor.canvas().frame().tick, 1);
        editor.hover({1.5, 0.5});
        QCOMPARE(editor.text("cellCard"), u"Open\ng = 10    h = 40    f = 50\nParent: ←");
    }

    void anEditLeavesNoStalePath()
    {
        Editor editor;
        editor.key("F5");
        editor.click({3.5, 3});
        QVERIFY(!editor.canvas().frame().run);
        QCOMPARE(editor.timeline().length(), 0);

        editor.load(grownMaze({1500, 1500}));
        editor.action("solve.run").trigger();
        editor.document().editMaze({}, [](Maze& maze) { maze.setBlock({5, 5}, true); });
        editor.settle();
        QVERIFY(!editor.canvas().frame().run);
    }

    void aLivePathFollowsTheBrushAndShowsHowFarItGets()
    {
        Editor editor;
        editor.load(sketch("S.G/..."));
        editor.key("Ctrl+L, B");
        QCOMPARE(editor.text("moves"), u"2");
        editor.press({1.5, 0.5});
        editor.settle();
        QCOMPARE(editor.text("moves"), u"4");
        editor.release({1.5, 1.5});
        editor.settle();
        QCOMPARE(editor.text("outcome"), u"No path");
        QCOMPARE(editor.canvas().frame().trace()->examinedCells().size(), 2U);
    }

    void settingsChangeTheResultAndCanBeUndone()
    {
        Editor editor;
        editor.load(sketch("S9G/..."));
        editor.key("F5");
        QCOMPARE(editor.text("cost"), u"40");
        QVERIFY(!editor.find<QSpinBox>("diagonalCost").isEnabled());
        editor.type(editor.find<QSpinBox>("sideCost"), "250");
        QCOMPARE(editor.text("cost"), u"1,000");
        editor.choose(editor.find<QComboBox>("mode"), "Fewest moves");
        QCOMPARE(editor.text("moves"), u"2");
        editor.trigger("edit.undo");
        editor.trigger("edit.undo");
        QCOMPARE(editor.find<QSpinBox>("sideCost").value(), 10);
        QVERIFY(!editor.document().isModified());
    }

    void solvingWithoutAStartAsksForOne()
    {
        Editor editor;
        editor.load(sketch("...G"));
        editor.key("F5");
        QVERIFY(editor.text("hint").contains(u"place the start"));
        editor.click({0.5, 0.5});
        editor.key("F5");
        QCOMPARE(editor.text("moves"), u"3");
    }
};

MAZEWRIGHT_SUITE(RunningTest)
#include "RunningTest.moc"
