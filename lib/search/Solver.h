// A solver is prepared for one maze and one set-up, and then answers any number of queries.
#pragma once

#include "maze/Arrivals.h"
#include "maze/MoveGrid.h"
#include "search/Solution.h"
#include "search/SolverSetup.h"
#include "search/Trace.h"

#include <memory>

namespace mazewright {

/// Ends on floor cells, with at least one goal.
class Query
{
public:
    static Result<Query> checked(const Maze& maze, std::optional<Cell> start, std::span<const Cell> goals);

    CellIndex start() const { return m_start; }
    /// Sorted.
    const std::vector<CellIndex>& goals() const { return m_goals; }
    bool isGoal(CellIndex cell) const
    {
        return unsigned(cell - m_firstGoal) <= m_goalSpan && std::ranges::binary_search(m_goals, cell);
    }

private:
    Query() = default;

    CellIndex m_start = 0;
    std::vector<CellIndex> m_goals;
    CellIndex m_firstGoal = 0;
    unsigned m_goalSpan = 0;
};

class Solver
{
public:
    virtual ~Solver() = default;

    /// Records into `trace`, if there is one.
    virtual Solution solve(const Query& query, Trace* trace, Progress& progress) = 0;
};

using PreparedSolver = Result<std::unique_ptr<Solver>>;

std::vector<Cell> pathAlong(const MoveGrid& grid, CellIndex start, std::span<const Direction> moves,
                            Progress& progress);
/// Fills in a found path's moves, cost and length.
void measure(Solution& solution, const MoveGrid& grid, const Rules& rules);

/// The base of solvers that move from cell to cell. `Algorithm::search(query, listener, progress)` is written once and
/// compiled for each listener.
template <class Algorithm>
class GridSolver : public Solver
{
public:
    Solution solve(const Query& query, Trace* trace, Progress& progress) final
    {
        auto& algorithm = static_cast<Algorithm&>(*this);
        NullRecorder nobody;
        Solution solution =
            trace ? algorithm.search(query, *trace, progress) : algorithm.search(query, nobody, progress);
        if (solution.outcome == Outcome::Found && m_setup.exploreOnly)
            return {.outcome = Outcome::Explored, .examined = solution.examined};
        measure(solution, m_grid, m_setup.rules);
        return solution;
    }

private:
    friend Algorithm;

    GridSolver(MoveGrid grid, SolverSetup setup) : m_grid(std::move(grid)), m_setup(std::move(setup)) {}

    const MoveGrid& grid() const { return m_grid; }
    const SolverSetup& setup() const { return m_setup; }

    /// Ends the search at a goal.
    template <class ArrivalAt>
    Solution found(CellIndex goal, const ArrivalAt& arrivalAt, std::int64_t examined, Progress& progress) const
    {
        return {.outcome = Outcome::Found, .path = pathTo(goal, arrivalAt, progress), .examined = examined};
    }

    /// The path that ends at `last`, found by going back along `arrivalAt(cell)`. Nothing if the user only explores.
    template <class ArrivalAt>
    std::vector<Cell> pathTo(CellIndex last, const ArrivalAt& arrivalAt, Progress& progress) const
    {
        if (m_setup.exploreOnly)
            return {};
        std::vector<Direction> moves;
        for (Direction arrival = arrivalAt(last); arrival != Nowhere; arrival = arrivalAt(last)) {
            moves.push_back(arrival);
            progress.pulse(std::ssize(moves), 0);
            last = m_grid.step(last, opposite(arrival));
        }
        std::ranges::reverse(moves);
        return pathAlong(m_grid, last, moves, progress);
    }

    MoveGrid m_grid;
    SolverSetup m_setup;
};

} // namespace mazewright
