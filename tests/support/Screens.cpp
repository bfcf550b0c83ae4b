#include "support/Screens.h"

#include "editor/draw/tools/Tools.h"
#include "editor/play/PlayPage.h"
#include "language/Language.h"
#include "support/Bytes.h"
#include "support/Samples.h"
#include "support/Sandbox.h"

#include <QProgressBar>
#include <QTabWidget>
#include <QTest>

namespace mazewright::testing {

using namespace Qt::StringLiterals;

void forEachScreen(Editor& editor, const std::function<void(QWidget& window, const QString& name)>& visit)
{
    const auto show = [&](QWidget& window, const QString& name) {
        // A game's first frame comes from its own thread, and the progress bar goes a moment after its job.
        const auto isSteady = [&] {
            editor.settle();
            const bool awaitsGame = editor.find<PlayPage>().isVisible() && !editor.find<PlayPage>().game().frame();
            return !awaitsGame && !editor.find<QProgressBar>().isVisible();
        };
        QVERIFY(QTest::qWaitFor(isSteady, 60'000));
        // Layouts follow a change one level at a time.
        for (int level = 0; level < 4; ++level)
            editor.settle();
        visit(window, name);
    };
    editor.load(grownMaze({20, 16}));
    for (const ToolInfo& tool : tools()) {
        editor.trigger(("tool." + std::string(tool.id)).c_str());
        show(editor.window(), toQString(tool.id));
    }
    editor.trigger("solve.run");
    for (const char* page : {"page.play", "page.compare", "page.edit"}) {
        editor.trigger(page);
        editor.timeline().pause();
        editor.timeline().jumpTo(editor.timeline().length());
        auto& tabs = editor.find<QTabWidget>("panels");
        for (int tab = 0; tab < tabs.count(); ++tab) {
            tabs.setCurrentIndex(tab);
            show(editor.window(), toQString(page) + QString::number(tab));
        }
    }

    const auto showDialog = [&](const char* name, const std::function<void()>& open) {
        editor.expectDialog([&](QDialog& dialog) {
            dialog.activateWindow();
            show(dialog, toQString(name));
            dialog.reject();
        });
        open();
        QVERIFY2(editor.allDialogsCame(), name);
    };
    for (const char* id : {"file.new", "maze.resize", "maze.shape", "file.export", "file.book", "help.shortcuts"})
        showDialog(id, [&] { editor.trigger(id); });
    BookWindow& book = *editor.window().books().windows().front();
    book.document().edit(
        [&](Book& edited) { edited.entries = {{std::make_shared<Puzzle>(editor.document().project())}}; });
    book.activateWindow();
    auto& panels = editor.find<QTabWidget>("panels", &book);
    editor.find<QAbstractButton>("more", &book).setChecked(true);
    for (int tab = 0; tab < panels.count(); ++tab) {
        panels.setCurrentIndex(tab);
        show(book, u"book"_s + QString::number(tab));
    }
    book.recovery().discard();
    editor.window().books().closeAll();
    editor.window().activateWindow();
    showDialog("import", [&] { editor.open(writeText(u"screen.png"_s, *written({editor.maze()}, "png"))); });
}

QList<QWidget*> visibleWidgetsOf(const QWidget& window)
{
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
    return widgets;
}

QString describe(const QWidget& widget)
{
    return QStringList{toQString(widget.metaObject()->className()), widget.objectName(), widget.accessibleName(),
                       widget.property("text").toString()}
        .join(u' ')
        .simplified();
}

} // namespace mazewright::testing
