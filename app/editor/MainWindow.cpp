#include "editor/MainWindow.h"

#include "editor/EditPage.h"
#include "editor/Menus.h"
#include "editor/control/Editing.h"
#include "editor/control/Viewing.h"
#include "editor/panels/StatusBar.h"
#include "editor/timeline/TimelineBar.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QScreen>
#include <QSettings>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;
constexpr auto geometryKey = "geometry"_L1;

} // namespace

MainWindow::MainWindow() : m_workspace(this), m_filing(m_workspace)
{
    addEditingActions(m_workspace);
    m_editPage = new EditPage(m_workspace);
    addViewingActions(m_workspace, [this]() -> Canvas& { return m_editPage->canvas(); });
    m_exporting.emplace(m_workspace, m_filing, m_editPage->canvas());

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_editPage, 1);
    layout->addWidget(rule(Qt::Horizontal));
    layout->addWidget(new TimelineBar(m_workspace.actions(), m_editPage->timeline()));

    auto* status = new StatusBar(m_workspace);
    status->watch(m_editPage->canvas());
    setStatusBar(status);
    fillMenus(*menuBar(), m_workspace, m_filing);
    addToolBar(createMainBar(m_workspace));
    setContextMenuPolicy(Qt::NoContextMenu);

    connect(&m_workspace.document(), &Document::statusChanged, this, &MainWindow::refreshTitle);
    keepTranslated(this, [this] { refreshTitle(); });
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        constexpr QSize comfortable(1280, 800);
        resize(comfortable.boundedTo(screen()->availableSize() * 0.9));
        if (size() != comfortable)
            setWindowState(Qt::WindowMaximized);
    }
    m_editPage->setFocus();
}

MainWindow::~MainWindow()
{
    // Before the workspace that they refer to.
    delete centralWidget();
    delete statusBar();
}

void MainWindow::refreshTitle()
{
    setWindowTitle(m_filing.displayName().replace(u"[*]"_s, u"[*][*]"_s) + u"[*] – Mazewright"_s);
    setWindowModified(m_workspace.document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_filing.confirmDiscard());
    if (event->isAccepted())
        QSettings().setValue(geometryKey, saveGeometry());
}

} // namespace mazewright
