#include "editor/shell/Menus.h"

#include "base/Version.h"
#include "editor/canvas/TimelineBar.h"
#include "editor/compare/ComparePage.h"
#include "editor/document/RecentFiles.h"
#include "editor/play/PlayPage.h"
#include "editor/shell/ShortcutsDialog.h"
#include "editor/shell/documents/EditPage.h"
#include "editor/shell/documents/StatusBar.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Menu.h"
#include "editor/widgets/Translation.h"

#include <QDir>
#include <QLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace mazewright {

namespace {

using namespace Qt::StringLiterals;

void showAbout(QWidget* parent)
{
    QMessageBox::about(parent, u"Mazewright"_s,
                       u"<h3>Mazewright " MAZEWRIGHT_VERSION "</h3><p>%1</p><p>%2</p>"_s.arg(
                           translated(Phrase("Menus", "Draw, grow, solve and share mazes.")),
                           translated(Phrase("Menus", "Free software under the MIT licence, built with Qt."))));
}

} // namespace

Menus::Menus(QMainWindow& window, FileController& files, const Preferences& preferences)
    : m_window(window),
      m_files(files),
      m_preferences(preferences.actions()),
      m_quit(createAction(this, {"file.quit", Phrase("Menus", "&Quit"), {}, Qt::CTRL | Qt::Key_Q},
                          [&window] { window.close(); })),
      m_help{
          createAction(this, {"help.shortcuts", Phrase("Menus", "Keyboard Shortcuts"), {}, Qt::Key_F1},
                       [&window] { showShortcuts(&window); }),
          createAction(this, {"help.about", Phrase("Menus", "&About Mazewright")}, [&window] { showAbout(&window); })}
{
    m_quit->setMenuRole(QAction::QuitRole);
    m_help.last()->setMenuRole(QAction::AboutRole);
}

void Menus::showActionsOf(const DocumentTab& tab)
{
    // Later, since it may be an entry of theirs that has brought up another document.
    QMenuBar* bar = m_window.menuBar();
    for (const QAction* entry : bar->actions())
        entry->menu()->deleteLater();
    bar->clear();
    if (m_toolBar) {
        m_window.removeToolBar(m_toolBar);
        m_toolBar->deleteLater();
    }

    addFileMenu(tab);
    addEditingMenus(tab);
    addRunningMenus(tab);
    addMenu(bar, Phrase("Menus", "&Language"), {m_preferences.languages});
    addMenu(bar, Phrase("Menus", "&Help"), {m_help});
    addToolBar(tab);
}

void Menus::addFileMenu(const DocumentTab& tab)
{
    const FileController::Actions& files = m_files.actions();
    const ExportController::Actions& exports = tab.exporter().actions();
    QMenu* file = addMenu(m_window.menuBar(), Phrase("Menus", "&File"), {{files.create, files.createBook, files.open}});
    addRecentMenu(file);
    addMenu(file, Phrase("Menus", "E&xamples"), {files.examples});
    addSections(file, {{tab.saver().actions().save, tab.saver().actions().saveAs},
                       QList{exports.exportShown} + exports.comparison,
                       {exports.print},
                       {files.close, m_quit}});
}

void Menus::addRecentMenu(QMenu* file)
{
    QMenu* menu = addMenu(file, Phrase("Menus", "Open &Recent"));
    menu->setObjectName(u"recentFiles"_s);
    connect(file, &QMenu::aboutToShow, menu, [this, menu] {
        menu->clear();
        for (const QString& path : recentFiles::list())
            menu->addAction(isolated(QDir::toNativeSeparators(path).replace(u'&', u"&&"_s)), this,
                            [this, path] { m_files.open(path); });
        menu->setEnabled(!menu->isEmpty());
        menu->addSeparator();
        menu->addAction(translated(Phrase("Menus", "Clear the List")), recentFiles::clear);
    });
}

void Menus::addEditingMenus(const DocumentTab& tab)
{
    QMenuBar* bar = m_window.menuBar();
    const EditPage& page = tab.editPage();
    const ClipboardController::Actions& clipboard = page.clipboard().actions();
    const SelectionController::Actions& selection = page.selection().actions();
    addMenu(bar, Phrase("Menus", "&Edit"),
            {tab.history().actions(),
             {clipboard.cut, clipboard.copy, tab.exporter().actions().copyPicture, clipboard.paste, selection.erase},
             {selection.selectAll, selection.deselect, selection.leaveBlocks},
             selection.turns + QList{selection.crop}});

    const StatusBar::Actions& zoom = tab.statusBar().actions();
    QMenu* view = addMenu(bar, Phrase("Menus", "&View"),
                          {tab.actions().pages,
                           {tab.comparePage().presentAction(), tab.comparePage().captionAction()},
                           {m_files.actions().next, m_files.actions().previous},
                           {zoom.zoomIn, zoom.zoomOut, zoom.fit},
                           {m_preferences.sidePanel, m_preferences.results},
                           {m_preferences.grid, m_preferences.levelBelow, m_preferences.drawnWalls}});
    addMenu(view, Phrase("Menus", "&Theme"), {m_preferences.themes});
    addSections(view, {{m_preferences.reset}});

    const Toolbox::Actions& toolbox = page.toolbox().actions();
    QMenu* tools = addMenu(bar, Phrase("Menus", "&Tools"), {toolbox.tools->actions(), {}});
    addMenu(tools, Phrase("Menus", "What a Drag Draws"), {toolbox.dragModes->actions()});
    addMenu(tools, Phrase("Menus", "Mirror"), {toolbox.mirrors->actions()});
    addMenu(tools, Phrase("Menus", "Kind of Piece"), {toolbox.pieces->actions()});

    const GrowController::Actions& grow = page.grower().actions();
    const MazeController::Actions& maze = page.maze().actions();
    addMenu(bar, Phrase("Menus", "&Maze"),
            {{grow.all, grow.one, grow.animate, grow.anew, grow.reseed},
             {maze.resize, maze.shape, maze.addLevel, maze.removeLevel, maze.levelUp, maze.levelDown},
             maze.repairs + maze.conversions,
             {maze.clearWalls, maze.clear}});
}

void Menus::addRunningMenus(const DocumentTab& tab)
{
    const SolveController::Actions& solver = tab.editPage().solver().actions();
    const TimelineBar::Actions& timeline = tab.timelineBar().actions();
    const CompareController::Actions& panes = tab.comparePage().actions();
    addMenu(m_window.menuBar(), Phrase("Menus", "&Solve"),
            {{tab.actions().solve, solver.live, solver.clear},
             {timeline.play, timeline.back, timeline.forward, timeline.first, timeline.last},
             {panes.add, panes.remove},
             {tab.statusBar().actions().cancel}});

    const PlayController::Actions& game = tab.playPage().game().actions();
    addMenu(
        m_window.menuBar(), Phrase("Menus", "&Play"),
        {{tab.actions().pages.last(), game.restart, game.pause, game.step}, {game.autopilot, game.plan}, {game.leave}});
}

void Menus::addToolBar(const DocumentTab& tab)
{
    m_toolBar = addSections(new QToolBar, {{m_files.actions().create, m_files.actions().open,
                                            tab.saver().actions().save, tab.exporter().actions().exportShown},
                                           tab.history().actions()});
    m_toolBar->setObjectName(u"mainBar"_s);
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({20, 20});

    QPushButton* grow = pushButton(tab.editPage().grower().actions().all, Phrase("Menus", "Grow"));
    QPushButton* solve = pushButton(tab.actions().solve, Phrase("Menus", "Solve"));
    grow->setIcon(icon("grow"));
    solve->setIcon(icon("solve", Qt::white));
    solve->setProperty("primary", true);

    QWidget* switcher = sideBySide({});
    switcher->setObjectName(u"pageSwitch"_s);
    switcher->layout()->setContentsMargins(2, 2, 2, 2);
    switcher->layout()->setSpacing(2);
    for (QAction* page : tab.actions().pages)
        switcher->layout()->addWidget(toolButton(page));

    QWidget* rest = sideBySide({nullptr, switcher, nullptr, grow, solve});
    rest->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(rest);
    m_window.addToolBar(m_toolBar);
}

} // namespace mazewright
