// A prepared solver, with the clock on its preparation and on each search.
#pragma once

#include "search/Solvers.h"

namespace mazewright {

class TimedSolver
{
public:
    static Result<TimedSolver> prepare(const SolverInfo& info, const Maze& maze, const SolverSetup& setup,
                                       Progress& progress);

    double setupSeconds() const { return m_setupSeconds; }
    /// Fills in the solution's seconds. Records into `trace`, if there is one.
    Solution solve(const Query& query, Trace* trace, Progress& progress);

private:
    TimedSolver(std::unique_ptr<Solver> solver, double setupSeconds)
        : m_solver(std::move(solver)), m_setupSeconds(setupSeconds)
    {}

    std::unique_ptr<Solver> m_solver;
    double m_setupSeconds;
};

} // namespace mazewright
