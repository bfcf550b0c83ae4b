#include "support/Bytes.h"
#include "support/Editor.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QRegularExpression>
#include <QTableView>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

/// An impatient monkey does not always wait, so that its next action meets the jobs of the last. A patient one does
/// the same on every run.
void runMonkey(Editor& editor, int seed, bool isPatient)
{
    // These ask questions, or replace the document.
    const QRegularExpression leftOut(
        u"^(file|help|example|language|theme|preferences|compare\\.(picture|gif|csv)|maze\\.(resize|shape|toBlocks)|edit\\.paste)"_s);
    // These go by the clock.
    const QRegularExpression animated(u"^(grow\\.animate|timeline\\.|page\\.play|job\\.cancel)"_s);
    QList<QAction*> actions = editor.actions();
    actions.removeIf([&](const QAction* action) {
        return leftOut.match(action->objectName()).hasMatch() ||
               (isPatient && animated.match(action->objectName()).hasMatch());
    });

    constexpr int turns = 700;
    // Any action may be refused with a message.
    for (int turn = 0; turn < turns; ++turn)
        editor.expectDialog([](QDialog& dialog) { dialog.reject(); });

    Random random(seed);
    const auto anywhere = [&] {
        const Point extent = editor.maze().size().extent();
        return Point{random.below(int(100 * extent.x) + 200) / 100.0 - 1,
                     random.below(int(100 * extent.y) + 200) / 100.0 - 1};
    };
    for (int turn = 0; turn < turns; ++turn) {
        if (random.chance(65))
            actions[random.below(actions.size())]->trigger();
        else
            editor.drag({anywhere(), anywhere(), anywhere()}, random.chance(80) ? Qt::LeftButton : Qt::RightButton);
        if (QWidget* menu = QApplication::activePopupWidget())
            menu->close();
        if (random.chance(50) || isPatient)
            editor.settle();
    }
    editor.document().interrupt();
    editor.settle();
}

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void whateverIsDoneCanBeSavedAndUndone()
    {
        for (int seed = 0; seed < 6; ++seed) {
            Editor editor;
            editor.load(Maze::field(sizeOn(choices<TilingId>()[seed % choices<TilingId>().size()].value, 20, 16)));
            const Project first = editor.document().project();
            runMonkey(editor, seed, false);
            QVERIFY(editor.document().project() != first);
            QVERIFY(readBack(*written(editor.document().project(), "maze"))->project == editor.document().project());
            while (editor.document().history().canUndo())
                editor.document().undo();
            QVERIFY(editor.document().project() == first);
        }
    }

    void aSeedRepeatsItself()
    {
        const auto result = [] {
            Editor editor;
            runMonkey(editor, 4, true);
            return editor.document().project();
        };
        QVERIFY(result() == result());
    }

    void noTwoCommandsShareAShortcutAndTheSheetListsThem()
    {
        Editor editor;
        QSet<QKeySequence> taken;
        for (const QAction* action : editor.actions()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
        int listed = 0;
        editor.expectDialog([&](QDialog& dialog) {
            listed = editor.find<QTableView>(nullptr, &dialog).model()->rowCount();
            dialog.reject();
        });
        editor.key("F1");
        QVERIFY(listed > 50);
    }
};

MAZEWRIGHT_SUITE(MonkeyTest)
#include "MonkeyTest.moc"
