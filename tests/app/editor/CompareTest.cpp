#include "editor/compare/CompareController.h"
#include "editor/compare/Examples.h"
#include "support/Bytes.h"
#include "support/Editor.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

QString cellText(const QTableView& table, int row, int column)
{
    return table.model()->index(row, column).data().toString();
}

std::vector<ComparisonEntry> resultsOf(std::string_view id)
{
    Progress progress;
    const Project project = findById(examples(), id)->load();
    return *compare(project.maze, project.settings.panes, progress);
}

} // namespace

class CompareTest : public QObject
{
    Q_OBJECT

private slots:
    void eachExampleMakesItsPoint()
    {
        const auto solution = [](std::string_view id, int pane) { return resultsOf(id)[pane].run->solution; };
        QVERIFY(resultsOf("greedy-trap")[0].excess > 0.3);
        QVERIFY(solution("swamp", 0).moves < solution("swamp", 1).moves && resultsOf("swamp")[0].excess > 1);
        QCOMPARE(solution("island", 0).outcome, Outcome::Looping);
        QCOMPARE(solution("island", 1).outcome, Outcome::Found);
        QVERIFY(solution("any-angle", 1).length < solution("any-angle", 0).length - 1);
        for (int pane = 1; pane < 4; ++pane) {
            QVERIFY(solution("estimate", pane).examined < solution("estimate", pane - 1).examined);
            QCOMPARE(solution("estimate", pane).cost, solution("estimate", 0).cost);
        }
        QVERIFY(resultsOf("overestimate")[1].excess > 0.2 &&
                2 * solution("overestimate", 1).examined < solution("overestimate", 0).examined);
    }

    void panesShareOneClockZoomAndCursor()
    {
        Editor editor;
        editor.trigger("example.estimate");
        auto& second = editor.find<Canvas>("paneB");
        editor.key("Shift+F9, F10, F10, F10");
        QCOMPARE(editor.canvas().frame().tick, 3);
        QCOMPARE(second.frame().tick, 3);
        editor.key("Ctrl+=");
        QVERIFY(!second.viewpoint().fitted && second.viewpoint() == editor.canvas().viewpoint());
        const QImage before = second.grab().toImage();
        editor.hover({12.5, 8.5});
        QVERIFY(second.grab().toImage() != before);
    }

    void aPaneHasItsOwnSettingsWhichTheDocumentKeeps()
    {
        Editor editor;
        editor.load(sketch("S9G/..."));
        editor.key("F3");
        auto& table = editor.find<QTableView>("results");
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(cellText(table, 0, 8), u"Optimal");
        QCOMPARE(cellText(table, 2, 8), u"Costlier by 150 %");

        QTest::mouseClick(&editor.find<QPushButton>("compare.add"), Qt::LeftButton);
        editor.type(editor.find<QSpinBox>("sideCost"), "3");
        QCOMPARE(cellText(table, 4, 0), u"A* · 3");
        QCOMPARE(cellText(table, 4, 3), u"12");
        QCOMPARE(editor.document().settings().panes[4].rules.sideCost, 3);
        editor.choose(editor.find<QComboBox>("solver"), "Jump point search");
        QCOMPARE(cellText(table, 4, 1), u"Declined");
        for (int times = 0; times < 5; ++times)
            editor.trigger("compare.remove");
        QCOMPARE(table.model()->rowCount(), 2);
    }

    void theTableSorts()
    {
        Editor editor;
        editor.trigger("example.estimate");
        auto& table = editor.find<QTableView>("results");
        QHeaderView* header = table.horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(5) + 20, 8});
        QCOMPARE(cellText(table, 0, 0), u"Jump point search");
    }

    void editingRerunsThePanes()
    {
        Editor editor;
        editor.load(sketch("S.G/..."));
        editor.key("F3");
        editor.key("B");
        editor.click({1.5, 0.5});
        editor.key("F3");
        QCOMPARE(editor.canvas().frame().run->solution.moves, 4);
        editor.key("Ctrl+Z");
        QCOMPARE(editor.canvas().frame().run->solution.moves, 2);
    }

    void theDifferenceShowsWherePathsPart()
    {
        Editor editor;
        editor.trigger("example.swamp");
        QTest::keyClick(&editor.find<QCheckBox>("difference"), Qt::Key_Space);
        QVERIFY(!editor.find<Canvas>("paneB").isVisible());
        QCOMPARE(editor.canvas().difference()->other.run->solver->id, "dijkstra");
        QCOMPARE(editor.canvas().difference()->partings.size(), 1U);
        QCOMPARE(editor.canvas().difference()->partings[0].y, 5);
    }

    void theInspectorAndTheCanvasJumpToACellsStep()
    {
        Editor editor;
        editor.trigger("example.swamp");
        editor.find<QTabWidget>("panels").setCurrentIndex(1);
        editor.click({2.5, 5.5});
        QCOMPARE(editor.timeline().position(), 2);

        auto& frontier = editor.find<QTableView>("frontier");
        const QAbstractItemModelTester tester(frontier.model());
        QCOMPARE(cellText(frontier, 0, 1), u"(1, 6)");
        QTest::mouseClick(frontier.viewport(), Qt::LeftButton, {},
                          frontier.visualRect(frontier.model()->index(2, 1)).center());
        QCOMPARE(editor.timeline().position(), 5);
    }

    void anEstimateThatMayMisleadIsLabelled()
    {
        Editor editor;
        editor.key("F5");
        QVERIFY(!editor.find<QLabel>("spoiled").isVisible());
        editor.type(editor.find<QDoubleSpinBox>("estimateWeight"), "2");
        QVERIFY(editor.find<QLabel>("spoiled").isVisible());
    }

    void exportsAPictureAndCsv()
    {
        Editor editor;
        editor.trigger("example.island");
        editor.expectFileDialog(u"race"_s);
        editor.key("Ctrl+Shift+E");
        editor.expectFileDialog(u"race"_s);
        editor.trigger("compare.csv");
        editor.expectFileDialog(u"race.gif"_s);
        editor.key("Ctrl+Shift+E");
        QVERIFY(contentOf(u"race.gif"_s).startsWith("GIF89a"));
        QTest::keyClick(&editor.find<QCheckBox>("difference"), Qt::Key_Space);
        editor.expectFileDialog(u"difference"_s);
        editor.key("Ctrl+Shift+E");
        QVERIFY(QImage(u"difference.png"_s).size() != QImage(u"race.png"_s).size());
        QVERIFY(QImage(u"race.png"_s).width() > 1000);
        QVERIFY(contentOf(u"race.csv"_s).contains("wall-follower,none,10,14,cheapest,,,left,,looping"));
    }

    void theTableGivesNothingAwayBeforeAPaneHasEnded()
    {
        Editor editor;
        editor.trigger("example.swamp");
        const auto& table = editor.find<QTableView>("results");
        editor.key("Shift+F9, F10, F10");
        QCOMPARE(cellText(table, 1, 1), u"Searching");
        QCOMPARE(cellText(table, 1, 5), u"2");
        QCOMPARE(cellText(table, 1, 8), u"–");
        editor.key("Shift+F10");
        QCOMPARE(cellText(table, 1, 8), u"Optimal");
    }

    void theStepPanelSaysWhy()
    {
        Editor editor;
        editor.trigger("example.greedy-trap");
        editor.find<QTabWidget>("panels").setCurrentIndex(2);
        editor.key("Shift+F9, F10, F10");
        QVERIFY2(editor.text("why").contains(u"h = "), qPrintable(editor.text("why")));
    }

    void aCaptionIsKeptAndPresented()
    {
        Editor editor;
        editor.trigger("example.swamp");
        QVERIFY(editor.text("hint").startsWith(u"Flood fill wades"));
        editor.expectDialog([&](QDialog& dialog) {
            QTest::keyClicks(&editor.find<QWidget>("caption", &dialog), u"<b>Why?</b>"_s);
            editor.find<QPushButton>("accept", &dialog).click();
        });
        editor.tab().findChild<QAction*>(u"compare.caption"_s)->trigger();
        QVERIFY(editor.document().isModified());
        QCOMPARE(readBack(*written(editor.document().project(), "maze"))->project.settings.caption, "<b>Why?</b>");

        editor.key("F2");
        editor.expectDialog([&](QDialog& dialog) {
            QCOMPARE(editor.find<QLabel>("caption", &dialog).text(), u"<b>Why?</b>");
            for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Right, Qt::Key_PageUp})
                QTest::keyClick(&dialog, key);
            QCOMPARE(editor.find<Canvas>("paneB", &dialog).frame().tick, 2);
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        editor.key("F11");
        QVERIFY(editor.allDialogsCame());
        QCOMPARE(editor.timeline().position(), 2);
    }
};

MAZEWRIGHT_SUITE(CompareTest)
#include "CompareTest.moc"
