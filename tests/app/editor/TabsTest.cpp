#include "support/Bytes.h"
#include "support/Editor.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

#include <QTabBar>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

class TabsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachDocumentHasItsOwnUndoAndTheClipboardJoinsThem()
    {
        Editor editor;
        editor.load(sketch("S.#./..#G"));
        editor.key("M");
        editor.drag({{2.5, 0.5}, {2.5, 1.5}});
        editor.key("Ctrl+X");
        QVERIFY(!editor.window().tabs().tabBar()->isVisible());

        editor.open(writeText(u"second.maze"_s, *written({sketch("S.../...G")}, "maze")));
        QVERIFY(editor.window().tabs().tabBar()->isVisible() && !editor.action("edit.undo").isEnabled());
        editor.hover({1.5, 0.5});
        editor.key("Ctrl+V");
        QVERIFY(editor.maze().has({1, 0}, Block) && editor.maze().has({1, 1}, Block));

        editor.key("Ctrl+PgDown");
        QVERIFY(editor.window().windowTitle().startsWith(u"Untitled") && !editor.maze().has({2, 0}, Block));
        editor.key("Ctrl+Z");
        QVERIFY(editor.maze().has({2, 0}, Block));
        QVERIFY(editor.window().tabs().at(1).document().maze().has({1, 0}, Block));
    }

    void aFileIsOpenOnlyOnceAndCanBeReverted()
    {
        Editor editor;
        const QString path = writeText(u"once.maze"_s, *written({sketch("S..G")}, "maze"));
        editor.open(path);
        editor.click({2, 0.5});
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            editor.expectMessage(answer);
            editor.open(path);
            QCOMPARE(editor.window().tabs().count(), 1);
            QCOMPARE(editor.document().isModified(), answer == QMessageBox::No);
        }
    }

    void closingAsksAboutEachAndRecoveryKeepsEach()
    {
        std::vector<Project> work;
        {
            Editor editor;
            for (int tab = 0; tab < 2; ++tab) {
                editor.window().tabs().addField({5 + tab, 5});
                editor.key("F6");
                work.push_back(editor.document().project());
            }
            editor.window().files().writeRecoveryCopies();
            editor.expectMessage(QMessageBox::Discard);
            editor.expectMessage(QMessageBox::Cancel);
            QVERIFY(!editor.window().close());
        }
        Editor editor;
        editor.expectAnswer("&Restore");
        editor.expectAnswer("&Restore");
        editor.window().files().offerRecoveryCopies();
        QCOMPARE(editor.window().tabs().count(), 2);
        for (int tab = 0; tab < 2; ++tab) {
            QCOMPARE(std::erase(work, editor.document().project()), 1);
            editor.expectMessage(QMessageBox::Discard);
            editor.key("Ctrl+W");
        }
        QVERIFY(editor.window().tabs().count() == 1 && !editor.document().isModified());
    }

    void undoingTheMazeLeavesTheGame()
    {
        Editor editor;
        editor.key("F6");
        editor.key("F4");
        editor.key("Ctrl+Z");
        QVERIFY(editor.action("page.edit").isChecked());
    }

    void aTabWhoseFileIsSavedOverCountsAsUnsaved()
    {
        Editor editor;
        const QString path = writeText(u"first.maze"_s, *written({sketch("S..G")}, "maze"));
        editor.open(path);
        editor.window().tabs().addField({5, 5});
        editor.expectFileDialog(path);
        editor.expectMessage(QMessageBox::Yes);
        editor.key("Ctrl+S");
        QVERIFY(!editor.document().isModified() && editor.window().tabs().at(0).document().isModified());
    }

    void undoShowsTheLevelThatItChanges()
    {
        Editor editor;
        editor.load(Maze::field({5, 5, 2}));
        editor.click({2, 2.5});
        editor.key("PgUp");
        editor.key("Ctrl+Z");
        QCOMPARE(editor.tab().view().level(), 0);
    }
};

MAZEWRIGHT_SUITE(TabsTest)
#include "TabsTest.moc"
