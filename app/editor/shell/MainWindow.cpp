#include "editor/shell/MainWindow.h"

#include <QCloseEvent>
#include <QScreen>
#include <QShortcut>

namespace mazewright {

using namespace Qt::StringLiterals;

MainWindow::MainWindow(const SeedSource& seeds)
    : m_preferences(*this),
      m_tabs(new DocumentTabs(m_preferences, seeds)),
      m_books(*m_tabs, seeds),
      m_files(*m_tabs, m_books, *this),
      m_menus(*this, m_files, m_preferences)
{
    setCentralWidget(m_tabs);
    setContextMenuPolicy(Qt::NoContextMenu);
    // Wayland does not say how much room panels and frames take, and ends a program that outgrows it when maximised.
    setMinimumSize(QSize(1000, 660).boundedTo(screen()->availableSize() - QSize(140, 140)));

    connect(m_tabs, &DocumentTabs::currentChanged, this, [this] { m_menus.showActionsOf(m_tabs->current()); });
    connect(m_tabs, &DocumentTabs::titleChanged, this, &MainWindow::refreshTitle);
    connect(&m_preferences, &Preferences::wasReset, this, [this] {
        m_tabs->current().status().inform(
            Phrase("View", "Theme, language, switches and window are as they were at first."));
    });
    new QShortcut(Qt::Key_Escape, this, [this] { m_tabs->current().escape(); });

    m_tabs->addField(Document::usualSize, DocumentTabs::Stay::Placeholder)
        .status()
        .inform(Phrase("Tools", "Draw some walls if you like, then press Grow to finish the maze, and Solve."));
    m_preferences.restorePlace();
}

MainWindow::~MainWindow()
{
    // Before the preferences that they refer to.
    m_tabs->blockSignals(true);
    delete m_tabs;
}

void MainWindow::refreshTitle()
{
    const Document& document = m_tabs->current().document();
    setWindowTitle(document.displayName().replace(u"[*]"_s, u"[*][*]"_s) + u"[*] – Mazewright"_s);
    setWindowModified(document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_books.confirmClosingAll() && m_tabs->confirmClosingAll());
    if (!event->isAccepted())
        return;
    for (BookWindow* book : m_books.windows())
        book->recovery().discard();
    m_books.closeAll();
    m_preferences.rememberPlace();
}

} // namespace mazewright
