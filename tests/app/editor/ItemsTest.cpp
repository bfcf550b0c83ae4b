#include "editor/canvas/MarkerItem.h"
#include "editor/draw/SelectionItem.h"
#include "support/Editor.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QMenu>
#include <QTableView>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

template <class Item>
Item* itemOf(Editor& editor, Point at)
{
    for (QGraphicsItem* item : editor.canvas().items(editor.canvas().projection().map(at).toPoint())) {
        if (auto* found = dynamic_cast<Item*>(item))
            return found;
    }
    qFatal("There is no such item there");
}

} // namespace

class ItemsTest : public QObject
{
    Q_OBJECT

private slots:
    void anyToolDragsAMarkerInOneUndoStep()
    {
        for (const char* where : {"tool.wall", "tool.block", "tool.select", "tool.pan", "page.compare"}) {
            Editor editor;
            editor.load(sketch("S../..G"));
            editor.trigger(where);
            editor.hover({0.5, 0.5});
            QVERIFY(itemOf<MarkerItem>(editor, {0.5, 0.5})->toolTip().startsWith(u"Start"));
            editor.drag({{0.5, 0.5}, {1.5, 0.5}, {1.5, 1.5}});
            QVERIFY2(editor.maze() == sketch(".../.SG"), where);
            editor.key("Ctrl+Z");
            QVERIFY2(editor.maze() == sketch("S../..G"), where);
        }
    }

    void oneOfACrowdOfPiecesCanBeDraggedToo()
    {
        Maze maze = Maze::field({20, 16});
        forEachCell({1, 1, 19, 12}, 0, [&](Cell cell) { maze.setPiece({cell}, true); });
        Editor editor;
        editor.load(maze);
        editor.drag({{5.5, 5.5}, {5.5, 13.5}});
        maze.setPiece({{5, 5}}, false);
        maze.setPiece({{5, 13}}, true);
        QVERIFY(editor.maze() == maze);
    }

    void aClickMovesTheOnlyGoalAndShiftAddsOne()
    {
        Editor editor;
        editor.load(sketch("S..G"));
        editor.key("G");
        editor.click({1.5, 0.5});
        QVERIFY(editor.maze() == sketch("SG.."));
        editor.hold(Qt::ShiftModifier);
        editor.click({3.5, 0.5});
        QVERIFY(editor.maze() == sketch("SG.G"));
    }

    void aSelectionShowsItsSizeHasAMenuAndCanLeaveRock()
    {
        Editor editor;
        editor.load(sketch("S#####/#..###/#####G"));
        editor.key("M");
        editor.drag({{1.5, 1.5}, {2.5, 1.5}});
        QVERIFY(itemOf<SelectionItem>(editor, {1.5, 1.5})->caption().contains(u"2 × 1"));
        editor.drag({{1.5, 1.5}, {3.5, 1.5}});

        editor.click({3.5, 1.5}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(&editor.action("edit.leaveBlocks")).center());
        editor.settle();
        QVERIFY(editor.maze() == sketch("S#####/###..#/#####G"));
    }

    void fillOutsideTheSelectionDoesNothing()
    {
        Editor editor;
        editor.key("M");
        editor.drag({{1.5, 1.5}, {2.5, 2.5}});
        editor.key("B");
        editor.trigger("drag-fill");
        editor.click({8.5, 8.5});
        QVERIFY(!editor.document().isModified() && editor.text("hint").startsWith(u"Fill works within"));
    }

    void panelsAndTablesCollapse()
    {
        Editor editor;
        editor.key("F3");
        const QSize before = editor.canvas().parentWidget()->parentWidget()->size();
        editor.key("Ctrl+B");
        editor.key("Ctrl+J");
        editor.settle();
        const QSize after = editor.canvas().parentWidget()->parentWidget()->size();
        QVERIFY(!editor.find<QTableView>("results").isVisible() && !editor.find<QTabWidget>("panels").isVisible());
        QVERIFY(after.width() > before.width() && after.height() > before.height());
    }

    void aPaneThatDeclinesLeavesTheOthersTheirRoom()
    {
        Editor editor;
        editor.load(grownMaze({12, 12}), {.panes = {{"jps"}, {"astar"}, {"greedy"}, {"dijkstra"}}});
        editor.key("F3");
        editor.settle();
        for (const char* pane : {"paneB", "paneC", "paneD"})
            QVERIFY2(std::abs(editor.find<Canvas>(pane).height() - editor.find<Canvas>("paneA").height()) <= 1, pane);
    }
};

MAZEWRIGHT_SUITE(ItemsTest)
#include "ItemsTest.moc"
