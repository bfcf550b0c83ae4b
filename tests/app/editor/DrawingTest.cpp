#include "support/Editor.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;

class DrawingTest : public QObject
{
    Q_OBJECT

private slots:
    void opensOnAnEmptyFieldWithAHint()
    {
        Editor editor;
        QVERIFY(editor.maze() == Maze::field({20, 16}));
        QVERIFY(editor.text("hint").contains(u"Grow"));
        QVERIFY(!editor.document().isModified());
    }

    void aFastDragDrawsOneUnbrokenWallInOneUndoStep()
    {
        Editor editor;
        editor.drag({{2.05, 3.2}, {12, 2.9}, {12.1, 9}});
        QCOMPARE(wallCount(editor.maze()), 16);
        QVERIFY(editor.maze().hasWall({{2, 3}, North}) && editor.maze().hasWall({{12, 8}, West}));
        editor.key("Ctrl+Z");
        QCOMPARE(wallCount(editor.maze()), 0);
        editor.key("Ctrl+Shift+Z");
        QCOMPARE(wallCount(editor.maze()), 16);
    }

    void aClickDrawsOneWallAndTheRightButtonErases()
    {
        Editor editor;
        editor.click({4.5, 4.1});
        QVERIFY(editor.maze().hasWall({{4, 4}, North}));
        editor.drag({{2, 4}, {8, 4}, {3, 4}}, Qt::RightButton);
        QCOMPARE(wallCount(editor.maze()), 0);
        editor.click({0, 2.5}, Qt::RightButton);
        QCOMPARE(editor.maze().fixtures().doors.size(), 1U);
    }

    void aStrokeEndsOnReleaseOutsideTheWindow()
    {
        Editor editor;
        editor.drag({{15, 5}, {200, 5}});
        editor.hover({3, 3});
        editor.hover({9, 3});
        QCOMPARE(wallCount(editor.maze()), 5);
    }

    void undoInMidStrokeEndsIt()
    {
        Editor editor;
        editor.press({2, 2});
        editor.hover({6, 2});
        editor.key("Ctrl+Z");
        editor.hover({9, 2});
        editor.release({9, 2});
        QCOMPARE(wallCount(editor.maze()), 0);
    }

    void brushesPaintWithoutGapsAndSpareTheMarkers()
    {
        Editor editor;
        editor.load(sketch("S.../..../...G"));
        editor.key("B");
        editor.drag({{3.5, 0.5}, {0.5, 0.5}});
        editor.click({2.5, 0.5}, Qt::RightButton);
        editor.key("T");
        editor.type(editor.find<QSpinBox>("weight"), "7");
        editor.drag({{1.5, 0.5}, {1.5, 2.5}});
        QVERIFY(editor.maze() == sketch("S#.#/.7../.7.G"));
        editor.trigger("tool.eraser");
        editor.drag({{1.5, 0.5}, {1.5, 1.5}});
        QVERIFY(editor.maze() == sketch("S..#/..../.7.G"));
    }

    void markersAreDraggedButNeverIntoBlocks()
    {
        Editor editor;
        editor.load(sketch("S.#./..../...G"));
        editor.key("S");
        editor.drag({{0.5, 0.5}, {1.5, 0.5}, {2.5, 0.5}});
        editor.key("G");
        editor.drag({{3.5, 2.5}, {3.5, 1.5}});
        editor.hold(Qt::ShiftModifier);
        editor.click({0.5, 2.5});
        editor.click({1.5, 2.5});
        editor.click({0.5, 2.5}, Qt::RightButton);
        QVERIFY(editor.maze() == sketch(".S#./...G/.G.."));
    }

    void hoverShowsSomethingAndChangesNothing()
    {
        Editor editor;
        for (const char* tool : {"W", "B", "T", "E", "S", "G"}) {
            editor.key(tool);
            editor.hover({-3, -3});
            const QImage plain = editor.canvas().grab().toImage();
            editor.hover({5.5, 5.2});
            QVERIFY(editor.canvas().grab().toImage() != plain);
        }
        QVERIFY(!editor.document().isModified());
    }

    void theWheelZoomsAtThePointerAndTheMiddleButtonPans()
    {
        Editor editor;
        Canvas& canvas = editor.canvas();
        const Viewpoint fitted = canvas.viewpoint();
        const QPointF pixel = canvas.projection().map({4, 3});
        QWheelEvent wheel(pixel, pixel, {}, {0, 360}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas.viewport(), &wheel);
        QVERIFY(canvas.viewpoint().scale > 1.9 * fitted.scale);
        QVERIFY((canvas.projection().map({4, 3}) - pixel).manhattanLength() <= 3);

        editor.press({4, 3}, Qt::MiddleButton);
        editor.hover({6, 3});
        editor.release({4, 3}, Qt::MiddleButton);
        QVERIFY(canvas.projection().map({4, 3}).x() > pixel.x() + canvas.viewpoint().scale);
        editor.key("Ctrl+0");
        QVERIFY(canvas.viewpoint() == fitted && !editor.document().isModified());
    }

    void resizeAndClearCanBeUndone()
    {
        Editor editor;
        const Maze grown = grownMaze({20, 16});
        editor.load(grown);
        editor.expectDialog([&](QDialog& dialog) {
            editor.type(editor.find<QSpinBox>("width", &dialog), "8");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.key("Ctrl+R");
        QCOMPARE(editor.maze().size(), (Size{8, 16}));
        editor.trigger("maze.clear");
        QCOMPARE(wallCount(editor.maze()), 0);
        editor.key("Ctrl+Z, Ctrl+Z");
        QVERIFY(editor.maze() == grown);
    }
};

MAZEWRIGHT_SUITE(DrawingTest)
#include "DrawingTest.moc"
