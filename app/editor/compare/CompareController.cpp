#include "editor/compare/CompareController.h"

#include "editor/widgets/ProgressDialog.h"

namespace mazewright {

using namespace std::chrono_literals;

CompareController::CompareController(Document& document, StatusReporter& status, QWidget* dialogParent)
    : m_document(document), m_dialogParent(dialogParent)
{
    m_actions.add = createAction(this, {"compare.add", Phrase("Compare", "Add a Pane")}, [this] { addPane(); });
    m_actions.remove =
        createAction(this, {"compare.remove", Phrase("Compare", "Remove This Pane")}, [this] { removePane(); });

    status.track(m_job, Phrase("Solve", "Solving…"));
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        // Behind another page, only the first edit of the maze has anything to outdate.
        const bool outdatesResults =
            change.maze && (m_isActive || m_hasResults || m_job.isRunning() || change.replaced);
        if (outdatesResults || change.panes || (change.solver && m_document.settings().panes.empty()))
            invalidate();
    });
    invalidate();
}

void CompareController::setActive(bool active)
{
    m_isActive = active;
    m_timeline.pause();
    active ? start() : m_job.cancel();
}

void CompareController::invalidate()
{
    m_job.cancel();
    m_timeline.unload(this);
    m_hasResults = false;
    m_entries.clear();
    for (const SolverSetup& setup : m_document.settings().panesInUse())
        m_entries.push_back({setup});
    m_selected = std::min(m_selected, paneCount() - 1);
    m_actions.add->setEnabled(paneCount() < maxPanes);
    m_actions.remove->setEnabled(paneCount() > minPanes);
    emit entriesChanged();
    if (m_isActive)
        start();
}

void CompareController::start()
{
    if (m_hasResults || m_job.isRunning())
        return;
    m_job.start([maze = m_document.maze(), panes = m_document.settings().panesInUse()](
                    Progress& progress) { return compare(maze, panes, progress); },
                [this](Result<std::vector<ComparisonEntry>> results) {
                    m_hasResults = bool(results);
                    std::int64_t length = 0;
                    for (int pane = 0; pane < paneCount(); ++pane) {
                        ComparisonEntry& entry = m_entries[pane];
                        entry = results ? (*results)[pane] : ComparisonEntry{entry.setup, {}, results.error().cause};
                        length = std::max(length, entry.run && entry.run->trace ? entry.run->trace->ticks() : 0);
                    }
                    m_timeline.load(this, length, length);
                    emit entriesChanged();
                });
    m_job.await(10ms);
}

bool CompareController::awaitResults()
{
    start();
    waitFor(m_job, m_dialogParent, Phrase("Solve", "Solving…"));
    return m_hasResults;
}

RunFrame CompareController::frameOf(int pane) const
{
    const std::shared_ptr<const Run>& run = m_entries[pane].run;
    if (!run)
        return {};
    return run->trace ? RunFrame::atTick(run, m_timeline.position()) : RunFrame::atEnd(run);
}

void CompareController::select(int pane)
{
    if (std::exchange(m_selected, pane) != pane)
        emit selectionChanged();
}

void CompareController::editPanes(const std::function<void(std::vector<SolverSetup>&)>& change, Gesture gesture)
{
    std::vector<SolverSetup> panes = m_document.settings().panesInUse();
    change(panes);
    m_document.edit(Phrase("Undo", "Change Panes"), [&](Project& project) { project.settings.panes = panes; }, gesture);
}

void CompareController::setSetup(int pane, const SolverSetup& setup, Gesture gesture)
{
    editPanes([&](std::vector<SolverSetup>& panes) { panes[pane] = setup; }, gesture);
}

void CompareController::addPane()
{
    editPanes([this](std::vector<SolverSetup>& panes) { panes.push_back(SolverSetup(panes[m_selected])); });
    select(paneCount() - 1);
}

void CompareController::removePane()
{
    editPanes([this](std::vector<SolverSetup>& panes) { panes.erase(panes.begin() + m_selected); });
}

void CompareController::jumpToCell(int pane, Cell cell)
{
    const Run* run = m_entries[pane].run.get();
    if (!run || !run->trace || !run->size.contains(cell))
        return;
    if (const auto tick = run->trace->tickExamining(run->size.indexOf(cell)))
        m_timeline.jumpTo(*tick);
}

} // namespace mazewright
