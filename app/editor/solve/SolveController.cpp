#include "editor/solve/SolveController.h"

#include "editor/draw/Toolbox.h"

namespace mazewright {

using namespace std::chrono_literals;

SolveController::SolveController(Workspace& workspace, Canvas& canvas, Timeline& timeline)
    : m_workspace(workspace),
      m_canvas(canvas),
      m_timeline(timeline),
      m_live(workspace.actions().addToggle({"solve.live", Phrase("Solve", "&Live Path"), {}, Qt::CTRL | Qt::Key_L},
                                           false, [this](bool live) { live ? start(Occasion::Live) : clear(); }))
{
    Actions& actions = workspace.actions();
    actions.add({"solve.run", Phrase("Solve", "&Solve"), "solve", Qt::Key_F5}, [this] {
        if (m_workspace.page() == PageId::Compare)
            return;
        m_workspace.setPage(PageId::Edit);
        emit m_workspace.interrupted();
        start(Occasion::Asked);
    });
    actions.add({"solve.clear", Phrase("Solve", "&Hide the Result"), {}, Qt::SHIFT | Qt::Key_F5}, [this] {
        m_live->setChecked(false);
        clear();
    });
    workspace.showProgressOf(m_job, Phrase("Solve", "Solving…"));
    connect(&workspace.document(), &Document::changed, this, &SolveController::follow);
    connect(&canvas, &Canvas::clicked, this, &SolveController::jumpToCell);
}

void SolveController::follow(const Change& change)
{
    if (!change.maze && !change.solver)
        return;
    if (m_live->isChecked())
        start(Occasion::Live);
    else if (!change.maze && (m_run || m_job.isRunning()))
        start(Occasion::Adjusted);
    else
        clear();
}

void SolveController::start(Occasion occasion)
{
    clear();
    const Maze& maze = m_workspace.maze();
    if (occasion == Occasion::Asked && (!maze.start() || maze.goals().empty())) {
        m_workspace.actions()[Toolbox::actionId(maze.start() ? "goal" : "start")]->trigger();
        m_workspace.tell(maze.start() ? Phrase("Solve", "Click a cell to place a goal, then solve again.")
                                      : Phrase("Solve", "Click a cell to place the start, then solve again."),
                         Workspace::Tone::Warning);
        return;
    }

    const Recording recording = occasion == Occasion::Live ? Recording::WithoutPath : Recording::Always;
    m_job.start([maze, setup = m_workspace.settings().solver,
                 recording](Progress& progress) { return solve(maze, setup, recording, progress); },
                [this, occasion](Result<Run> run) {
                    if (run)
                        accept(std::move(*run), occasion);
                    else
                        m_workspace.tell(run.error().cause, Workspace::Tone::Warning);
                });
    // A path that is back before the next frame does not flicker; waiting for a slow one would only make the brush lag.
    if (m_wasQuick)
        m_job.await(10ms);
}

void SolveController::accept(Run run, Occasion occasion)
{
    m_wasQuick = run.solution.seconds < 0.008 && run.size.cellCount() <= 1 << 21;
    m_run = std::make_shared<const Run>(std::move(run));
    m_canvas.setFrame(RunFrame::atEnd(m_run));
    emit runChanged();
    comment();
    if (occasion == Occasion::Live || !m_run->trace)
        return;
    m_timeline.load(this, m_run->steps(), m_run->steps());
    if (occasion == Occasion::Asked)
        m_timeline.play();
}

void SolveController::comment()
{
    const Solution& solution = m_run->solution;
    m_hasCommented = solution.outcome != Outcome::Found || m_run->isTooLargeToRecord();
    if (solution.outcome == Outcome::NoPath && m_run->trace)
        m_workspace.tell(Phrase("Solve", "There is no path. The coloured cells show how far the search got."),
                         Workspace::Tone::Warning);
    else if (solution.outcome == Outcome::Looping)
        m_workspace.tell(Phrase("Solve", "The walk came back to where it began, without meeting a goal."),
                         Workspace::Tone::Warning);
    else if (m_run->isTooLargeToRecord())
        m_workspace.tell(Phrase("Solve", "This search is too large to record, so it cannot be replayed."));
    else
        m_workspace.tell({});
}

void SolveController::clear()
{
    m_job.cancel();
    if (!std::exchange(m_run, nullptr))
        return;
    m_timeline.unload(this);
    if (std::exchange(m_hasCommented, false))
        m_workspace.tell({});
    m_canvas.setFrame({});
    emit runChanged();
}

void SolveController::jumpToCell(Cell cell)
{
    if (!m_timeline.holds(this) || !m_run->size.contains(cell))
        return;
    if (const auto tick = m_run->trace->tickExamining(m_run->size.indexOf(cell)))
        m_timeline.jumpTo(m_run->trace->stepOfTick(*tick));
}

void SolveController::showStep(std::int64_t step, Gesture)
{
    m_canvas.setFrame(RunFrame::atStep(m_run, step));
}

} // namespace mazewright
