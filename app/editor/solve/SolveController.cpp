#include "editor/solve/SolveController.h"

namespace mazewright {

using namespace std::chrono_literals;

SolveController::SolveController(Document& document, StatusReporter& status, Canvas& canvas, Timeline& timeline)
    : m_document(document), m_status(status), m_canvas(canvas), m_timeline(timeline)
{
    m_actions.live = createToggle(this, {"solve.live", Phrase("Solve", "&Live Path"), {}, Qt::CTRL | Qt::Key_L}, false,
                                  [this](bool live) { live ? start(Occasion::Live) : clear(); });
    m_actions.clear =
        createAction(this, {"solve.clear", Phrase("Solve", "&Hide the Result"), {}, Qt::SHIFT | Qt::Key_F5}, [this] {
            m_actions.live->setChecked(false);
            clear();
        });
    status.track(m_job, Phrase("Solve", "Solving…"));
    connect(&m_document, &Document::changed, this, &SolveController::follow);
    connect(&canvas, &Canvas::clicked, this, &SolveController::jumpToCell);
}

void SolveController::solve()
{
    m_document.interrupt();
    start(Occasion::Asked);
}

void SolveController::follow(const Change& change)
{
    if (!change.maze && !change.solver)
        return;
    if (m_actions.live->isChecked())
        start(Occasion::Live);
    else if (!change.maze && (m_run || m_job.isRunning()))
        start(Occasion::Adjusted);
    else
        clear();
}

void SolveController::start(Occasion occasion)
{
    clear();
    const Maze& maze = m_document.maze();
    if (occasion == Occasion::Asked && (!maze.start() || maze.goals().empty())) {
        emit markerNeeded(maze.start() ? Marker::Goal : Marker::Start);
        m_status.warn(maze.start() ? Phrase("Solve", "Click a cell to place a goal, then solve again.")
                                   : Phrase("Solve", "Click a cell to place the start, then solve again."));
        return;
    }

    const Recording recording = occasion == Occasion::Live ? Recording::WithoutPath : Recording::Always;
    m_job.start([maze, setup = m_document.settings().solver,
                 recording](Progress& progress) { return mazewright::solve(maze, setup, recording, progress); },
                [this, occasion](Result<Run> run) {
                    if (run)
                        accept(std::move(*run), occasion);
                    else
                        m_status.warn(run.error().cause);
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
        m_status.warn(Phrase("Solve", "There is no path. The coloured cells show how far the search got."));
    else if (solution.outcome == Outcome::Looping)
        m_status.warn(Phrase("Solve", "The walk came back to where it began, without meeting a goal."));
    else if (m_run->isTooLargeToRecord())
        m_status.inform(Phrase("Solve", "This search is too large to record, so it cannot be replayed."));
    else
        m_status.clear();
}

void SolveController::clear()
{
    m_job.cancel();
    if (!std::exchange(m_run, nullptr))
        return;
    m_timeline.unload(this);
    if (std::exchange(m_hasCommented, false))
        m_status.clear();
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
