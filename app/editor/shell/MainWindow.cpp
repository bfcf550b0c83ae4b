#include "editor/shell/MainWindow.h"

#include "editor/canvas/TimelineBar.h"
#include "editor/compare/ComparePage.h"
#include "editor/compare/Examples.h"
#include "editor/draw/MazeController.h"
#include "editor/play/PlayPage.h"
#include "editor/publish/BookDialog.h"
#include "editor/shell/EditPage.h"
#include "editor/shell/Menus.h"
#include "editor/shell/Preferences.h"
#include "editor/shell/StatusBar.h"
#include "editor/shell/ViewController.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QRegularExpression>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>

namespace mazewright {

using namespace Qt::StringLiterals;

MainWindow::MainWindow()
    : m_workspace(this), m_filing(m_workspace), m_recovering(m_workspace), m_pages(new QStackedWidget)
{
    addEditingActions(m_workspace);
    auto* editPage = new EditPage(m_workspace, m_filing);
    m_pages->addWidget(editPage);
    auto* comparePage = new ComparePage(m_workspace, m_filing);
    m_pages->addWidget(comparePage);
    m_pages->addWidget(new PlayPage(m_workspace));
    addViewingActions(m_workspace, [this]() -> Canvas& { return currentPage().canvas(); });
    addExampleActions(m_workspace, m_filing);
    m_exporting.emplace(m_workspace, m_filing, *editPage, *comparePage);
    addBookAction(m_workspace, m_filing);

    auto* timeline = new TimelineBar(m_workspace.actions(), editPage->timeline());
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_pages, 1);
    layout->addWidget(rule(Qt::Horizontal));
    layout->addWidget(timeline);

    auto* status = new StatusBar(m_workspace, editPage->analysis());
    status->watch(editPage->canvas());
    setStatusBar(status);
    connect(&m_workspace, &Workspace::pageChanged, this, [this, timeline, status] {
        timeline->setTimeline(currentPage().timeline());
        timeline->setVisible(m_workspace.page() != PageId::Play);
        status->watch(currentPage().canvas());
        m_pages->setCurrentWidget(&currentPage());
        currentPage().canvas().setFocus();
    });
    Actions& actions = m_workspace.actions();
    new QShortcut(Qt::Key_Escape, this, [&actions] {
        for (const char* id : {"play.leave", "job.cancel", "edit.deselect"}) {
            if (actions[id]->isEnabled()) {
                actions[id]->trigger();
                return;
            }
        }
    });
    // A game leaves the maze alone.
    auto* changingMaze = new QActionGroup(this);
    changingMaze->setExclusive(false);
    static const QRegularExpression changes(uR"(^(grow|maze|level|edit\.(cut|paste|turn|flip|selectAll)))"_s);
    for (QAction* action : findChildren<QAction*>(changes, Qt::FindDirectChildrenOnly))
        changingMaze->addAction(action);
    connect(&m_workspace, &Workspace::pageChanged, changingMaze,
            [this, changingMaze] { changingMaze->setEnabled(m_workspace.page() != PageId::Play); });
    addPreferenceActions(m_workspace);
    fillMenus(*menuBar(), m_workspace, m_filing);
    addToolBar(createMainBar(m_workspace));
    setContextMenuPolicy(Qt::NoContextMenu);
    // Wayland does not say how much room panels and frames take, and ends a program that outgrows it when maximised.
    setMinimumSize(QSize(1000, 660).boundedTo(screen()->availableSize() - QSize(140, 140)));

    connect(&m_workspace.document(), &Document::statusChanged, this, &MainWindow::refreshTitle);
    keepTranslated(this, [this] { refreshTitle(); });
    restorePlace(*this);
    editPage->canvas().setFocus();
}

MainWindow::~MainWindow()
{
    // Before the workspace that they refer to.
    delete statusBar();
    delete centralWidget();
}

Page& MainWindow::currentPage()
{
    return *static_cast<Page*>(m_pages->widget(int(m_workspace.page())));
}

void MainWindow::refreshTitle()
{
    setWindowTitle(m_filing.displayName().replace(u"[*]"_s, u"[*][*]"_s) + u"[*] – Mazewright"_s);
    setWindowModified(m_workspace.document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_filing.confirmDiscard());
    if (event->isAccepted()) {
        m_recovering.discard();
        rememberPlace(*this);
    }
}

} // namespace mazewright
