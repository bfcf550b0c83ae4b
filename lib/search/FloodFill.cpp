// Flood fill: numbers every cell with the wave that reaches it, then goes back from the goal along falling numbers.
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
        const int cellCount = grid().size().cellCount();
        ZeroedArray<std::uint8_t> arrivals(cellCount); // Each direction plus one; 0 is dry.
        std::vector<CellIndex> wave;
        std::vector<CellIndex> nextWave;
        CellIndex goal = -1;
        std::uint64_t number = 0;
        const auto reach = [&](CellIndex cell, Direction arrival) {
            arrivals[cell] = arrival + 1;
            nextWave.push_back(cell);
            listener.open(cell, arrival, number);
            if (query.isGoal(cell) && goal < 0)
                goal = cell;
        };

        std::int64_t examined = 0;
        for (reach(query.start(), Nowhere); goal < 0 && !nextWave.empty(); listener.endWave()) {
            std::swap(wave, nextWave);
            nextWave.clear();
            ++number;
            for (const CellIndex cell : wave) {
                progress.pulse(++examined, cellCount);
                listener.close(cell);
                const Moves onward = grid().moves(cell) & ~moveBit(opposite(Direction(arrivals[cell] - 1)));
                forEachMove(onward, [&](Direction direction) {
                    if (const CellIndex other = grid().step(cell, direction); !arrivals[other])
                        reach(other, direction);
                });
            }
        }
        if (goal < 0)
            return {.examined = examined};
        // The wave stops at the goal, which is the last cell to be examined.
        listener.close(goal);
        listener.endWave();
        const auto arrivalAt = [&](CellIndex cell) { return Direction(arrivals[cell] - 1); };
        return {.outcome = Outcome::Found, .path = pathTo(goal, arrivalAt, progress), .examined = examined + 1};
    }
};

} // namespace

PreparedSolver prepareFloodFill(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    return {std::make_unique<FloodFill>(MoveGrid(maze, setup.rules.diagonals, progress), setup)};
}

} // namespace mazewright
