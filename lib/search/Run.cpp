#include "search/Run.h"

#include "maze/analysis/Distances.h"
#include "search/TimedSolver.h"

namespace mazewright {
namespace {

bool isReachableByStairs(const Maze& maze, const Query& query, Progress& progress)
{
    if (maze.size().levels == 1)
        return false;
    const Distances distances(MoveGrid(maze, Diagonals::None, progress), query.start(), progress);
    return std::ranges::any_of(query.goals(), [&](CellIndex goal) { return distances[goal] >= 0; });
}

} // namespace

Result<Run> solve(const Maze& maze, const SolverSetup& setup, Recording recording, Progress& progress)
{
    const auto info = findSolver(setup.algorithm);
    if (!info)
        return info.error();
    const auto query = Query::checked(maze, maze.start(), maze.goals());
    if (!query)
        return query.error();
    Result<TimedSolver> solver = TimedSolver::prepare(**info, maze, setup, progress);
    if (!solver)
        return solver.error();

    Run run{maze.size(), setup, *info, solver->solve(*query, nullptr, progress)};
    run.setupSeconds = solver->setupSeconds();
    if (run.solution.outcome == Outcome::NoPath && run.solver->isAnyAngle() &&
        isReachableByStairs(maze, *query, progress))
        return Error{
            Phrase("Solvers", "The way to the goal leads over stairs, which the visibility graph does not take.")};

    // Searching twice gives a time that recording has not inflated, and tells beforehand whether the trace will fit.
    const bool wanted = recording == Recording::Always ||
                        (recording == Recording::WithoutPath && run.solution.outcome != Outcome::Found);
    if (wanted && !run.isTooLargeToRecord()) {
        run.isWoven = maze.size().isSquare() && !maze.isPlainGrid();
        run.trace.emplace().expect(run.solution.examined);
        solver->solve(*query, &*run.trace, progress);
        run.trace->seal(maze.size().cellCount(), progress);
    }
    return run;
}

RunFrame RunFrame::atStep(std::shared_ptr<const Run> run, std::int64_t step)
{
    RunFrame frame{std::move(run)};
    frame.pathShown = frame.run->solution.pointCount();
    if (const Trace* trace = frame.trace()) {
        frame.tick = trace->tickOfStep(step);
        frame.moment = trace->momentOfTick(frame.tick);
        frame.pathShown = std::clamp<std::int64_t>(step - trace->steps(), 0, std::int64_t(frame.pathShown));
    }
    return frame;
}

RunFrame RunFrame::atTick(std::shared_ptr<const Run> run, std::int64_t tick)
{
    if (tick >= run->solution.examined)
        return atEnd(run);
    const Trace::Moment moment = run->trace ? run->trace->momentOfTick(tick) : 0;
    return {std::move(run), tick, moment};
}

Result<RunFrame> solutionFrame(const Maze& maze, SolverSetup setup, Progress& progress, bool withSearch)
{
    setup.exploreOnly = false;
    Result<Run> run = solve(maze, setup, withSearch ? Recording::Always : Recording::Never, progress);
    if (!run)
        return run.error();
    return RunFrame::atEnd(std::make_shared<Run>(std::move(*run)));
}

} // namespace mazewright
