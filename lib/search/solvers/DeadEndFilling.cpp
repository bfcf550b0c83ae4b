// Fills each dead end up to its junction. In a perfect maze only the path is left; where loops remain, a flood picks
// one.
#include "search/Flood.h"
#include "search/Solvers.h"

namespace mazewright {
namespace {

class DeadEndFilling final : public GridSolver<DeadEndFilling>
{
public:
    DeadEndFilling(MoveGrid grid, const SolverSetup& setup) : GridSolver(std::move(grid), setup) {}

    template <class Listener>
    Solution search(const Query& query, Listener& listener, Progress& progress)
    {
        const int cellCount = grid().size().cellCount();
        Arrivals arrivals(grid().size());
        const auto exitsOf = [&](CellIndex cell) {
            Moves exits = 0;
            forEachMove(grid().moves(cell), [&](Direction direction) {
                exits |= Moves(!arrivals.has(grid().step(cell, direction))) << direction;
            });
            return exits;
        };

        std::int64_t examined = 0;
        for (CellIndex first = 0; first < cellCount; ++first) {
            progress.pulse(first, cellCount);
            for (CellIndex cell = first; !arrivals.has(cell) && cell != query.start() && !query.isGoal(cell);) {
                const Moves exits = exitsOf(cell);
                if (!isDeadEnd(exits))
                    break;
                arrivals.set(cell, Nowhere);
                listener.close(cell);
                progress.pulse(++examined, cellCount);
                cell = grid().step(cell, Direction(std::countr_zero(exits)));
            }
        }
        const CellIndex goal = flood<SecondLayer>(grid(), query, arrivals, examined, listener, [] {}, progress);
        return goal < 0 ? Solution{.examined = examined} : found(goal, arrivals, examined, progress);
    }
};

} // namespace

PreparedSolver prepareDeadEndFilling(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    return {std::make_unique<DeadEndFilling>(MoveGrid(maze, Diagonals::None, progress), setup)};
}

} // namespace mazewright
