#include "search/TimedSolver.h"

#include "base/Stopwatch.h"

namespace mazewright {

Result<TimedSolver> TimedSolver::prepare(const SolverInfo& info, const Maze& maze, const SolverSetup& setup,
                                         Progress& progress)
{
    const Stopwatch stopwatch;
    PreparedSolver solver = info.prepare(maze, setup, progress);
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
