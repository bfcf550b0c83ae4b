#include "editor/shell/documents/DocumentTab.h"

#include "editor/canvas/TimelineBar.h"
#include "editor/compare/ComparePage.h"
#include "editor/play/PlayPage.h"
#include "editor/shell/documents/EditPage.h"
#include "editor/shell/documents/StatusBar.h"
#include "editor/widgets/Form.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QStackedWidget>

namespace mazewright {

DocumentTab::DocumentTab(Preferences& preferences, const SeedSource& seeds, QWidget* parent)
    : QWidget(parent),
      m_view(m_document),
      m_recovery(m_document),
      m_history(m_document),
      m_saver(m_document, this),
      m_exporter(
          m_document, m_status, [this] { return currentPage().content(); },
          [this] {
              showPage(*m_comparePage);
              return m_comparePage->content();
          },
          this),
      m_pages(new QStackedWidget(this)),
      m_editPage(new EditPage(m_document, m_view, m_status, seeds, preferences.actions().sidePanel, m_pages)),
      m_comparePage(new ComparePage(m_document, m_view, m_status, preferences.actions().sidePanel,
                                    preferences.actions().results, m_pages)),
      m_playPage(new PlayPage(m_document, m_view, m_status, preferences.actions().sidePanel, m_pages)),
      m_timelineBar(new TimelineBar(*m_editPage->timeline())),
      m_statusBar(new StatusBar(m_document, m_view, m_status, m_editPage->analysis(),
                                {preferences.actions().grid, preferences.actions().sidePanel})),
      m_editing(new QActionGroup(this))
{
    createActions();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_pages, 1);
    layout->addWidget(rule(Qt::Horizontal));
    layout->addWidget(m_timelineBar);
    layout->addWidget(m_statusBar);

    connectParts(preferences);
    m_statusBar->watch(m_editPage->canvas());
}

DocumentTab::~DocumentTab()
{
    // Before the document that they refer to.
    delete m_statusBar;
    delete m_timelineBar;
    delete m_pages;
}

void DocumentTab::createActions()
{
    auto* group = new QActionGroup(this);
    const auto addPage = [&](Page* page, const ActionInfo& info) {
        m_pages->addWidget(page);
        group->addAction(createAction(this, info, [this, page] { showPage(*page); }))->setCheckable(true);
    };
    addPage(m_editPage, {"page.edit", Phrase("Pages", "Edit"), {}, Qt::Key_F2});
    addPage(m_comparePage, {"page.compare", Phrase("Pages", "Compare"), {}, Qt::Key_F3});
    addPage(m_playPage, {"page.play", Phrase("Pages", "Play"), {}, Qt::Key_F4});
    m_actions.pages = group->actions();
    m_actions.pages.first()->setChecked(true);

    m_actions.solve = createAction(this, {"solve.run", Phrase("Solve", "&Solve"), "solve", Qt::Key_F5}, [this] {
        if (currentPage().solve())
            return;
        showPage(*m_editPage);
        m_editPage->solve();
    });

    m_editing->setExclusive(false);
    for (QAction* action : m_editPage->editingActions())
        m_editing->addAction(action);
}

void DocumentTab::connectParts(Preferences& preferences)
{
    const Preferences::Actions& switches = preferences.actions();
    for (const auto& [toggle, part] :
         {std::pair(switches.grid, &Style::grid), std::pair(switches.levelBelow, &Style::levelBelow),
          std::pair(switches.drawnWalls, &Style::marksDrawnWalls)})
        followToggle(toggle, &m_view, [this, shown = part](bool isShown) { m_view.setShown(shown, isShown); });
    preferences.remember(m_editPage->solver().actions().live);

    connect(&m_document, &Document::invalidated, &m_status, &StatusReporter::clear);
    connect(&m_view, &ViewState::levelChanged, &m_status, &StatusReporter::clear);
    connect(&m_recovery, &Recovery::failed, this, [this](const Error& error) {
        m_status.warn(Phrase("File", "No recovery copy can be kept, so please save your work. %1").arg(error.cause));
    });

    connect(&m_history, &HistoryController::levelsChanged, this, [this](const std::vector<int>& levels) {
        if (!levels.empty() && std::ranges::count(levels, m_view.level()) == 0)
            m_view.setLevel(levels.front());
    });

    const auto showEditPage = [this] { showPage(*m_editPage); };
    connect(m_editPage, &EditPage::showRequested, this, showEditPage);
    connect(m_comparePage, &ComparePage::showRequested, this, [this] { showPage(*m_comparePage); });
    connect(&m_playPage->game(), &PlayController::leaveRequested, this, showEditPage);
    // Undo is all that can change the maze during a game, and it must not do so unseen.
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        if (change.maze && !change.replaced && !currentPage().allowsEditing())
            showPage(*m_editPage);
    });
}

Page& DocumentTab::currentPage() const
{
    return *static_cast<Page*>(m_pages->currentWidget());
}

void DocumentTab::showPage(Page& page)
{
    if (&page == &currentPage())
        return;
    m_status.clear();
    m_editPage->escape();
    setActive(false);

    m_pages->setCurrentWidget(&page);
    m_actions.pages.at(m_pages->currentIndex())->setChecked(true);
    m_editing->setEnabled(page.allowsEditing());
    m_statusBar->watch(page.canvas());
    m_timelineBar->setTimeline(page.timeline());
    setActive(true);
}

void DocumentTab::setActive(bool active)
{
    if (active)
        currentPage().canvas().setFocus();
    else
        m_document.interrupt();
    currentPage().setActive(active);
}

void DocumentTab::escape()
{
    if (!m_statusBar->cancelJobs())
        currentPage().escape();
}

} // namespace mazewright
