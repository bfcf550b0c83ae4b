#include "editor/book/PageViewer.h"
#include "publish/book/BookFile.h"
#include "support/Bytes.h"
#include "support/Editor.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

#include <QAbstractItemModelTester>
#include <QListView>
#include <QTabWidget>
#include <QToolButton>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

BookWindow& newBook(Editor& editor, const char* count)
{
    editor.expectDialog([&](QDialog& dialog) {
        editor.type(editor.find<QSpinBox>("count", &dialog), count);
        editor.find<QPushButton>("accept", &dialog).click();
    });
    editor.trigger("file.book");
    editor.settle();
    return *editor.window().books().windows().back();
}

void pressAndStay(QWidget& window, const char* keys)
{
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QTest::keySequence(window.windowHandle(), QKeySequence(QString::fromUtf8(keys)));
}

/// Settling activates the main window again.
void press(Editor& editor, QWidget& window, const char* keys)
{
    pressAndStay(window, keys);
    editor.settle();
}

} // namespace

class BookWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        for (const Format* format : {&bookFormat(), &nativeFormat()}) {
            for (const Recovery::Copy& copy : Recovery::abandonedCopies(*format))
                copy.remove();
        }
    }

    void aBookIsMadeSavedOpenedAndExported()
    {
        Editor editor;
        BookWindow& window = newBook(editor, "3");
        editor.type(editor.find<QLineEdit>("title", &window), "Twists");
        editor.find<QTabWidget>("panels", &window).setCurrentIndex(2);
        QTest::mouseClick(&editor.find<QToolButton>("hedge", &window), Qt::LeftButton);
        QVERIFY(window.isWindowModified());
        editor.expectFileDialog(u"twists"_s);
        press(editor, window, "Ctrl+S");
        const Book saved = window.document().book();
        press(editor, window, "Ctrl+W");
        QVERIFY(editor.window().books().windows().isEmpty());

        editor.open(u"twists.mazebook"_s);
        editor.open(u"twists.mazebook"_s);
        QCOMPARE(editor.window().books().windows().size(), 1);
        BookWindow& again = *editor.window().books().windows().front();
        QVERIFY(again.document().book().setup == saved.setup && saved.setup.title == u"Twists" &&
                saved.setup.look.style == "hedge");
        QCOMPARE(again.document().book().count(), 3);
        editor.expectFileDialog(u"twists"_s);
        press(editor, again, "Ctrl+Shift+E");
        QVERIFY(contentOf(u"twists.pdf"_s).startsWith("%PDF"));
    }

    void mazesAreMovedRenamedRolledAndRemovedAndAllOfItUndone()
    {
        Editor editor;
        BookWindow& window = newBook(editor, "4");
        auto& list = editor.find<QListView>("puzzles", &window);
        const QAbstractItemModelTester tester(list.model());
        const auto& book = [&]() -> const Book& { return window.document().book(); };
        const Book first = book();

        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(1, 0)).center());
        press(editor, window, "Alt+Down");
        QCOMPARE(list.currentIndex().row(), 2);
        QVERIFY(book().entries[2] == first.entries[1]);
        QCOMPARE(editor.find<QLabel>("place", &window).text(), u"Pages 4 and 5 of 6");

        pressAndStay(window, "F2");
        QTest::keyClicks(&editor.find<QLineEdit>(nullptr, &list), u"Mine"_s);
        QTest::keyClick(&editor.find<QLineEdit>(nullptr, &list), Qt::Key_Return);
        QTRY_COMPARE(list.currentIndex().data().toString().section(u'\n', 0, 0), u"Maze 3: Mine");
        press(editor, window, "F6");
        QVERIFY(book().entries[2].name == u"Mine" &&
                book().entries[2].puzzle->maze() != first.entries[1].puzzle->maze());
        press(editor, window, "Del");
        QCOMPARE(list.model()->rowCount(), 3);
        for (int step = 0; step < 4; ++step)
            press(editor, window, "Ctrl+Z");
        QVERIFY(book() == first);
    }

    void aMazeOpenedInTheEditorStaysPartOfTheBook()
    {
        Editor editor;
        BookWindow& window = newBook(editor, "2");
        const auto inBook = [&] { return window.document().book().entries[0].puzzle->maze(); };
        press(editor, window, "Ctrl+E");
        QVERIFY(editor.maze() == inBook());
        editor.trigger("tool.block");
        editor.click({4.5, 4.5});
        QVERIFY(inBook().has({4, 4}, Block) && !editor.document().isModified());
        press(editor, window, "F6");
        QVERIFY(editor.maze() == inBook() && inBook().has({4, 4}, Block));

        press(editor, window, "Alt+Down");
        QVERIFY(editor.document().displayName().startsWith(u"Maze 2 in"));
        editor.expectFileDialog(u"linked"_s);
        editor.trigger("file.save");
        QVERIFY(isBookFile(u"linked.mazebook"_s) && !window.isWindowModified());

        // With no book to go into, further work is unsaved work.
        press(editor, window, "Ctrl+W");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        editor.click({5.5, 5.5});
        QVERIFY(editor.document().isModified());
    }

    void pagesTurn()
    {
        Editor editor;
        BookWindow& window = newBook(editor, "4");
        const auto& viewer = editor.find<PageViewer>(nullptr, &window);
        QCOMPARE(viewer.page(), 1);
        press(editor, window, "PgDown");
        QCOMPARE(viewer.page(), 3);
        editor.type(editor.find<QLineEdit>("author", &window), "Me");
        QCOMPARE(viewer.page(), 0);
    }

    void unsavedWorkIsAskedAboutAndRecovered()
    {
        {
            Editor editor;
            newBook(editor, "2");
            editor.expectMessage(QMessageBox::Cancel);
            QVERIFY(!editor.window().close());
            QVERIFY(editor.lastMessage().contains(u"Puzzle Book"));
            editor.window().files().writeRecoveryCopies();
        }
        Editor editor;
        editor.expectAnswer("&Restore");
        editor.window().files().offerRecoveryCopies();
        BookWindow& window = *editor.window().books().windows().front();
        QVERIFY(window.document().book().count() == 2 && window.isWindowModified());
        editor.expectMessage(QMessageBox::Discard);
        QVERIFY(editor.window().close());
        QVERIFY(Recovery::abandonedCopies(bookFormat()).empty());
    }
};

MAZEWRIGHT_SUITE(BookWindowTest)
#include "BookWindowTest.moc"
