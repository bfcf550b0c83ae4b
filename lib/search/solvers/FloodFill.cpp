// Flood fill: numbers every cell with the wave that reaches it, then goes back from the goal along falling numbers.
#include "search/Flood.h"
#include "search/Solvers.h"

namespace mazewright {
namespace {

class FloodFill final : public GridSolver<FloodFill>
{
public:
    FloodFill(MoveGrid grid, const SolverSetup& setup) : GridSolver(std::move(grid), setup) {}

    template <class Listener>
    Solution search(const Query& query, Listener& listener, Progress& progress)
    {
        Arrivals arrivals(grid().size());
        std::int64_t examined = 0;
        const CellIndex goal =
            flood<MainLayer>(grid(), query, arrivals, examined, listener, [&] { listener.endWave(); }, progress);
        return goal < 0 ? Solution{.examined = examined} : found(goal, arrivals, examined, progress);
    }
};

} // namespace

PreparedSolver prepareFloodFill(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    return {std::make_unique<FloodFill>(MoveGrid(maze, setup.rules.diagonals, progress), setup)};
}

} // namespace mazewright
