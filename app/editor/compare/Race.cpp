#include "editor/compare/Race.h"

#include "editor/support/Waiting.h"

namespace mazewright {

using namespace std::chrono_literals;

Race::Race(Workspace& workspace) : m_workspace(workspace)
{
    workspace.showProgressOf(m_job, Phrase("Solve", "Solving…"));
    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (change.maze || change.panes || (change.solver && m_workspace.settings().panes.empty()))
            invalidate();
    });
    connect(&workspace, &Workspace::pageChanged, this,
            [this] { m_workspace.page() == PageId::Compare ? start() : m_job.cancel(); });
    connect(workspace.actions()["solve.run"], &QAction::triggered, this, [this] {
        if (m_workspace.page() == PageId::Compare && awaitResults()) {
            m_timeline.jumpTo(0);
            m_timeline.play();
        }
    });
    invalidate();
}

std::vector<SolverSetup> Race::setups() const
{
    const Settings& settings = m_workspace.settings();
    return settings.panes.empty() ? usualPanes(settings.solver) : settings.panes;
}

void Race::invalidate()
{
    m_job.cancel();
    m_timeline.unload(this);
    m_hasResults = false;
    m_contestants.clear();
    for (const SolverSetup& setup : setups())
        m_contestants.push_back({setup});
    m_selected = std::min(m_selected, paneCount() - 1);
    emit contestantsChanged();
    if (m_workspace.page() == PageId::Compare)
        start();
}

void Race::start()
{
    if (m_hasResults || m_job.isRunning())
        return;
    m_job.start(
        [maze = m_workspace.maze(), panes = setups()](Progress& progress) { return compare(maze, panes, progress); },
        [this](Result<std::vector<Contestant>> results) {
            m_hasResults = bool(results);
            std::int64_t length = 0;
            for (int pane = 0; pane < paneCount(); ++pane) {
                Contestant& contestant = m_contestants[pane];
                contestant = results ? (*results)[pane] : Contestant{contestant.setup, {}, results.error().cause};
                length = std::max(length, contestant.run && contestant.run->trace ? contestant.run->trace->ticks() : 0);
            }
            m_timeline.load(this, length, length);
            emit contestantsChanged();
        });
    m_job.await(10ms);
}

bool Race::awaitResults()
{
    start();
    waitFor(m_job, m_workspace.window(), Phrase("Solve", "Solving…"));
    return m_hasResults;
}

RunFrame Race::frameOf(int pane) const
{
    const std::shared_ptr<const Run>& run = m_contestants[pane].run;
    if (!run)
        return {};
    return run->trace ? RunFrame::atTick(run, m_timeline.position()) : RunFrame::atEnd(run);
}

void Race::select(int pane)
{
    if (std::exchange(m_selected, pane) != pane)
        emit selectionChanged();
}

void Race::editPanes(const std::function<void(std::vector<SolverSetup>&)>& change, Gesture gesture)
{
    std::vector<SolverSetup> panes = setups();
    change(panes);
    m_workspace.document().edit(
        Phrase("Undo", "Change Panes"), [&](Project& project) { project.settings.panes = panes; }, gesture);
}

void Race::setSetup(int pane, const SolverSetup& setup, Gesture gesture)
{
    editPanes([&](std::vector<SolverSetup>& panes) { panes[pane] = setup; }, gesture);
}

void Race::addPane()
{
    editPanes([this](std::vector<SolverSetup>& panes) { panes.push_back(SolverSetup(panes[m_selected])); });
    select(paneCount() - 1);
}

void Race::removePane()
{
    editPanes([this](std::vector<SolverSetup>& panes) { panes.erase(panes.begin() + m_selected); });
}

void Race::jumpToCell(int pane, Cell cell)
{
    const Run* run = m_contestants[pane].run.get();
    if (!run || !run->trace || !run->size.contains(cell))
        return;
    if (const auto tick = run->trace->tickExamining(run->size.indexOf(cell)))
        m_timeline.jumpTo(*tick);
}

} // namespace mazewright
