#include "search/TimedSolver.h"

#include "base/Stopwatch.h"

namespace mazewright {

Result<TimedSolver> TimedSolver::prepare(const SolverInfo& info, const Maze& maze, const SolverSetup& setup,
                                         Progress& progress)
{
    const Stopwatch stopwatch;
    // Looking for crossings reads every cell, so it is done only where they would matter.
    const bool isOffGrid =
        (info.has(SolverInfo::NeedsPlainGrid) || setup != setup.offPlainGrid()) && !maze.isPlainGrid();
    if (isOffGrid && info.has(SolverInfo::NeedsPlainGrid))
        return Error{Phrase("Solvers", "“%1” needs square cells without crossings.").arg(std::string(info.id))};
    PreparedSolver solver = info.prepare(maze, isOffGrid ? setup.offPlainGrid() : setup, progress);
    if (!solver)
        return solver.error();
    return TimedSolver(std::move(*solver), stopwatch.seconds());
}

Solution TimedSolver::solve(const Query& query, Trace* trace, Progress& progress)
{
    const Stopwatch stopwatch;
    Solution solution = m_solver->solve(query, trace, progress);
    solution.seconds = stopwatch.seconds();
    return solution;
}

} // namespace mazewright
