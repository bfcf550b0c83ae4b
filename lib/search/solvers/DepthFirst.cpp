// Goes on to any new cell for as long as there is one, and back when there is none.
#include "search/Solvers.h"

namespace mazewright {
namespace {

class DepthFirst final : public GridSolver<DepthFirst>
{
public:
    DepthFirst(MoveGrid grid, const SolverSetup& setup) : GridSolver(std::move(grid), setup) {}

    template <class Listener>
    Solution search(const Query& query, Listener& listener, Progress& progress)
    {
        Arrivals arrivals(grid().size());
        std::int64_t examined = 0;
        std::int64_t steps = 0;
        CellIndex cell = query.start();
        for (Direction arrival = Nowhere;; cell = grid().step(cell, arrival)) {
            arrivals.set(cell, arrival);
            listener.walk(cell, arrival);
            ++examined;
            if (query.isGoal(cell))
                return found(cell, arrivals, examined, progress);
            for (;; cell = grid().step(cell, opposite(arrivals(cell)))) {
                progress.pulse(++steps, 2 * grid().size().cellCount());
                arrival = wayToNewCell(cell, arrivals);
                if (arrival != Nowhere)
                    break;
                listener.drop(cell);
                if (cell == query.start())
                    return {.examined = examined};
            }
        }
    }

private:
    Direction wayToNewCell(CellIndex cell, const Arrivals& arrivals) const
    {
        for (Moves moves = grid().moves(cell); moves; moves &= moves - 1) {
            if (const auto direction = Direction(std::countr_zero(moves)); !arrivals.has(grid().step(cell, direction)))
                return direction;
        }
        return Nowhere;
    }
};

} // namespace

PreparedSolver prepareDepthFirst(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    return {std::make_unique<DepthFirst>(MoveGrid(maze, setup.rules.diagonals, progress), setup)};
}

} // namespace mazewright
