#include "editor/shell/Menus.h"

#include "editor/compare/Examples.h"
#include "editor/document/RecentFiles.h"
#include "editor/draw/tools/Tools.h"
#include "editor/shell/ShortcutsDialog.h"
#include "editor/shell/ViewController.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Translation.h"

#include "base/Version.h"
#include <QDir>
#include <QLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;
using Ids = std::vector<std::string>;

/// An empty id stands for a separator.
template <class Holder>
Holder* fill(Holder* holder, const Actions& actions, const Ids& ids)
{
    for (const std::string& id : ids) {
        if (id.empty())
            holder->addSeparator();
        else
            holder->addAction(actions[id]);
    }
    return holder;
}

template <class Parent>
QMenu* addMenu(Parent* parent, const Phrase& title)
{
    QMenu* menu = parent->addMenu(QString());
    keepTranslated(menu, [menu, title] { menu->setTitle(translated(title)); });
    return menu;
}

template <class Row>
Ids idsOf(const std::string& prefix, std::span<const Row> table)
{
    Ids ids;
    for (const Row& row : table)
        ids.push_back(prefix + std::string(row.id));
    return ids;
}

void addRecentMenu(QMenu* file, FileController& filing)
{
    QMenu* menu = addMenu(file, Phrase("Menus", "Open &Recent"));
    menu->setObjectName(u"recentFiles"_s);
    QObject::connect(file, &QMenu::aboutToShow, menu, [menu, &filing] {
        menu->clear();
        for (const QString& path : recentFiles::list())
            menu->addAction(isolated(QDir::toNativeSeparators(path).replace(u'&', u"&&"_s)), &filing,
                            [&filing, path] { filing.open(path); });
        menu->setEnabled(!menu->isEmpty());
        menu->addSeparator();
        menu->addAction(translated(Phrase("Menus", "Clear the List")), recentFiles::clear);
    });
}

void addWindowActions(Workspace& workspace)
{
    QWidget* window = workspace.window();
    Actions& actions = workspace.actions();
    actions.add({"file.quit", Phrase("Menus", "&Quit"), {}, Qt::CTRL | Qt::Key_Q}, [window] { window->close(); })
        ->setMenuRole(QAction::QuitRole);
    actions.add({"help.shortcuts", Phrase("Menus", "Keyboard Shortcuts"), {}, Qt::Key_F1},
                [window] { showShortcuts(window); });
    actions
        .add({"help.about", Phrase("Menus", "&About Mazewright")},
             [window] {
                 QMessageBox::about(
                     window, u"Mazewright"_s,
                     u"<h3>Mazewright " MAZEWRIGHT_VERSION "</h3><p>%1</p><p>%2</p>"_s.arg(
                         translated(Phrase("Menus", "Draw, grow, solve and share mazes.")),
                         translated(Phrase("Menus", "Free software under the MIT licence, built with Qt."))));
             })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace

void fillMenus(QMenuBar& bar, Workspace& workspace, FileController& filing)
{
    addWindowActions(workspace);
    const Actions& actions = workspace.actions();
    const auto menu = [&](auto* parent, const Phrase& title, const Ids& ids) {
        return fill(addMenu(parent, title), actions, ids);
    };

    QMenu* file = menu(&bar, Phrase("Menus", "&File"), {"file.new", "file.open"});
    addRecentMenu(file, filing);
    menu(file, Phrase("Menus", "E&xamples"), idsOf("example.", examples()));
    fill(file, actions,
         {"", "file.save", "file.saveAs", "", "file.export", "file.book", "compare.picture", "compare.gif",
          "compare.csv", "", "file.print", "", "file.quit"});

    menu(&bar, Phrase("Menus", "&Edit"),
         {"edit.undo", "edit.redo", "", "edit.cut", "edit.copy", "edit.copyPicture", "edit.paste", "edit.delete", "",
          "edit.selectAll", "edit.deselect", "", "edit.turnClockwise", "edit.turnAnticlockwise", "edit.flipAcross",
          "edit.flipDown", "edit.crop"});
    QMenu* view = menu(&bar, Phrase("Menus", "&View"), idsOf("page.", pages()));
    fill(view, actions, {"", "view.zoomIn", "view.zoomOut", "view.fit", "", "view.grid", "view.levelBelow"});
    menu(view, Phrase("Menus", "&Theme"), idsOf("theme.", choices<Theme>()));
    fill(view, actions, {"", "preferences.reset"});
    QMenu* toolMenu = menu(&bar, Phrase("Menus", "&Tools"), idsOf("tool.", tools()));
    toolMenu->addSeparator();
    menu(toolMenu, Phrase("Menus", "What a Drag Draws"), idsOf("drag-", choices<DragMode>()));
    menu(toolMenu, Phrase("Menus", "Mirror"), idsOf("mirror-", choices<Mirror>()));
    menu(toolMenu, Phrase("Tools", "Pieces"), idsOf("piece-", choices<PieceKind>()));
    menu(&bar, Phrase("Menus", "&Maze"),
         {"grow.all",
          "grow.one",
          "grow.animate",
          "grow.anew",
          "grow.reseed",
          "",
          "maze.resize",
          "maze.shape",
          "level.add",
          "level.remove",
          "level.up",
          "level.down",
          "",
          "maze.connect",
          "maze.removeLoops",
          "maze.farthestEnds",
          "maze.toBlocks",
          "maze.toWalls",
          "",
          "maze.clearWalls",
          "maze.clear"});
    menu(&bar, Phrase("Menus", "&Solve"),
         {"solve.run", "solve.live", "solve.clear", "", "timeline.play", "timeline.back", "timeline.forward",
          "timeline.first", "timeline.last", "", "compare.add", "compare.remove", "", "job.cancel"});
    menu(&bar, Phrase("Menus", "&Play"),
         {"page.play", "play.restart", "play.pause", "play.step", "", "play.autopilot", "play.plan", "", "play.leave"});
    menu(&bar, Phrase("Menus", "&Language"), idsOf("language.", languages()));
    menu(&bar, Phrase("Menus", "&Help"), {"help.shortcuts", "help.about"});
}

QToolBar* createMainBar(Workspace& workspace)
{
    const Actions& actions = workspace.actions();
    QToolBar* bar = fill(new QToolBar, actions,
                         {"file.new", "file.open", "file.save", "file.export", "", "edit.undo", "edit.redo"});
    bar->setObjectName(u"mainBar"_s);
    bar->setMovable(false);
    bar->setIconSize({20, 20});

    QPushButton* grow = actions.pushButton("grow.all", Phrase("Menus", "Grow"));
    QPushButton* solve = actions.pushButton("solve.run", Phrase("Menus", "Solve"));
    grow->setIcon(icon("grow"));
    solve->setIcon(icon("solve", Qt::white));
    solve->setProperty("primary", true);
    QWidget* switcher = sideBySide({});
    switcher->setObjectName(u"pageSwitch"_s);
    switcher->layout()->setContentsMargins(2, 2, 2, 2);
    switcher->layout()->setSpacing(2);
    for (const std::string& id : idsOf("page.", pages()))
        switcher->layout()->addWidget(actions.toolButton(id));
    QWidget* rest = sideBySide({nullptr, switcher, nullptr, grow, solve});
    rest->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(rest);
    return bar;
}

} // namespace mazewright
