#include "support/Bytes.h"
#include "support/Editor.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QRegularExpression>
#include <QTableView>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void whateverIsDoneCanBeSavedAndUndone()
    {
        // These ask questions, or replace the document.
        const QRegularExpression leftOut(
            u"^(file|help|example|language|theme|preferences|compare\\.(picture|gif|csv)|maze\\.(resize|shape|toBlocks)|edit\\.paste|$)"_s);
        for (int seed = 1; seed <= 3; ++seed) {
            Editor editor;
            const Project first = editor.document().project();
            QList<QAction*> actions = editor.window().actions();
            actions.removeIf([&](const QAction* action) { return leftOut.match(action->objectName()).hasMatch(); });
            constexpr int turns = 700;
            // Any action may be refused with a message.
            for (int turn = 0; turn < turns; ++turn)
                editor.expectDialog([](QDialog& dialog) { dialog.reject(); });
            Random random(seed);
            const auto anywhere = [&] {
                return Point{random.below(100 * editor.maze().size().width + 200) / 100.0 - 1,
                             random.below(100 * editor.maze().size().height + 200) / 100.0 - 1};
            };
            for (int turn = 0; turn < turns; ++turn) {
                if (random.chance(65))
                    actions[random.below(actions.size())]->trigger();
                else
                    editor.drag({anywhere(), anywhere(), anywhere()},
                                random.chance(80) ? Qt::LeftButton : Qt::RightButton);
                // Otherwise the next action meets the jobs of this one.
                if (random.chance(50))
                    editor.settle();
            }
            emit editor.window().workspace().interrupted();
            editor.settle();
            QVERIFY(editor.document().project() != first);
            QVERIFY(readBack(*written(editor.document().project(), "maze"))->project == editor.document().project());
            while (editor.document().history().canUndo())
                editor.document().undo();
            QVERIFY(editor.document().project() == first);
        }
    }

    void noTwoCommandsShareAShortcutAndTheSheetListsThem()
    {
        Editor editor;
        QSet<QKeySequence> taken;
        for (const QAction* action : editor.window().actions()) {
            // Cancel gives up Escape while a game needs it.
            for (const QKeySequence& keys :
                 action->objectName() == u"job.cancel" ? QList<QKeySequence>() : action->shortcuts()) {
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
