// Trémaux's rule for someone inside the maze with chalk: take an unmarked passage, turn round if it leads to a known
// cell, and leave a cell for good by the passage that first led to it. Every step that is walked counts.
#include "search/Solvers.h"

namespace mazewright {
namespace {

class Tremaux final : public GridSolver<Tremaux>
{
public:
    Tremaux(MoveGrid grid, const SolverSetup& setup) : GridSolver(std::move(grid), setup) {}

    template <class Listener>
    Solution search(const Query& query, Listener& listener, Progress& progress)
    {
        const int cellCount = grid().size().cellCount();
        Arrivals arrivals(grid().size());
        ZeroedArray<std::uint16_t> chalked(cellCount);
        std::int64_t examined = 0;
        CellIndex cell = query.start();
        const auto walk = [&](Direction direction) {
            chalked[cell] |= moveBit(direction);
            cell = grid().step(cell, direction);
            chalked[cell] |= moveBit(opposite(direction));
            listener.walk(cell, direction);
            progress.pulse(++examined, 2 * cellCount);
            const bool isNew = !arrivals.has(cell);
            if (isNew)
                arrivals.set(cell, direction);
            return isNew;
        };

        for (walk(Nowhere); !query.isGoal(cell);) {
            if (const Moves unmarked = grid().moves(cell) & ~Moves(chalked[cell])) {
                const auto direction = Direction(std::countr_zero(unmarked));
                if (!walk(direction))
                    walk(opposite(direction));
                continue;
            }
            listener.drop(cell);
            if (cell == query.start())
                return {.examined = examined};
            walk(opposite(arrivals(cell)));
        }
        return found(cell, arrivals, examined, progress);
    }
};

} // namespace

PreparedSolver prepareTremaux(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    return {std::make_unique<Tremaux>(MoveGrid(maze, Diagonals::None, progress), setup)};
}

} // namespace mazewright
