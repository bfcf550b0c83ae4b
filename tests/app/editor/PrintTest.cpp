#include "support/Bytes.h"
#include "support/Editor.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

#include <QPrintDialog>
#include <QPrinter>
#include <QProcess>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

/// Prints to a PDF, and has Poppler draw that.
QImage printed(Editor& editor)
{
    editor.expectDialog([](QDialog& dialog) {
        dynamic_cast<QPrintDialog&>(dialog).printer()->setOutputFileName(u"page.pdf"_s);
        dialog.QDialog::done(QDialog::Accepted);
    });
    editor.key("Ctrl+P");
    QProcess::execute(u"pdftoppm"_s, {u"-png"_s, u"-singlefile"_s, u"-r"_s, u"60"_s, u"page.pdf"_s, u"page"_s});
    const QImage page(u"page.png"_s);
    QFile::remove(u"page.pdf"_s);
    QFile::remove(u"page.png"_s);
    return page;
}

int pixelsOf(const QImage& image, QRgb colour)
{
    int count = 0;
    forEachCell({0, 0, image.width(), image.height()}, 0, [&](Cell at) { count += image.pixel(at.x, at.y) == colour; });
    return count;
}

} // namespace

class PrintTest : public QObject
{
    Q_OBJECT

private slots:
    void printsWhatThePageInFrontShows()
    {
        Editor editor;
        editor.load(grownMaze({20, 10}));
        const QImage maze = printed(editor);
        QVERIFY(maze.width() > maze.height());
        QCOMPARE(pixelsOf(maze, Colours::print().path), 0);
        QVERIFY(pixelsOf(maze, Colours::print().wall) > 1000);

        editor.key("F5");
        editor.key("Shift+F10");
        const QImage solved = printed(editor);
        QVERIFY(pixelsOf(solved, Colours::print().path) > 200);

        editor.key("F3");
        const QImage compared = printed(editor);
        QVERIFY(!compared.isNull() && compared != solved && compared != maze);
    }
};

MAZEWRIGHT_SUITE(PrintTest)
#include "PrintTest.moc"
