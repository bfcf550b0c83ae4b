// Keeps one hand on the wall. The path is the whole walk, dead ends included.
#include "search/Solvers.h"

namespace mazewright {
namespace {

class WallFollower final : public GridSolver<WallFollower>
{
public:
    WallFollower(MoveGrid grid, const SolverSetup& setup) : GridSolver(std::move(grid), setup) {}

    template <class Listener>
    Solution search(const Query& query, Listener& listener, Progress& progress)
    {
        Solution solution;
        std::vector<Direction> moves;
        CellIndex cell = query.start();
        const auto walk = [&](Direction direction) {
            cell = grid().step(cell, direction);
            moves.push_back(direction);
            listener.walk(cell, direction);
            progress.pulse(++solution.examined, 2 * grid().size().cellCount());
        };

        // In the open there is no wall to follow yet.
        constexpr Moves sides = 15;
        walk(Nowhere);
        while ((grid().moves(cell) & sides) == sides && !query.isGoal(cell))
            walk(East);
        if (!grid().moves(cell) && !query.isGoal(cell))
            return {.examined = solution.examined};

        // Each move has one successor and one predecessor, so a walk that repeats any move repeats its first.
        const auto wall = Direction(std::countr_one(grid().moves(cell) & sides) % 4);
        const std::pair first(cell, turnFrom(cell, wall));
        for (Direction direction = first.second; !query.isGoal(cell);) {
            walk(direction);
            direction = turnFrom(cell, opposite(direction));
            if (std::pair(cell, direction) == first)
                return {.outcome = Outcome::Looping, .examined = solution.examined};
        }
        solution.outcome = Outcome::Found;
        solution.path = pathAlong(grid().size().cellAt(query.start()), std::span(moves).subspan(1), progress);
        return solution;
    }

private:
    /// The first way out that the hand meets, sweeping on from `behind`. Stairs count as two more sides.
    Direction turnFrom(CellIndex cell, Direction behind) const
    {
        static constexpr std::array<Direction, 6> clockwise{East, South, West, North, Up, Down};
        const std::size_t stride = setup().hand == Hand::Left ? 1 : clockwise.size() - 1;
        std::size_t at = std::ranges::find(clockwise, behind) - clockwise.begin();
        for (std::size_t tried = 0; tried < clockwise.size(); ++tried) {
            at = (at + stride) % clockwise.size();
            if (grid().allows(cell, clockwise[at]))
                return clockwise[at];
        }
        return Nowhere;
    }
};

} // namespace

PreparedSolver prepareWallFollower(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    return {std::make_unique<WallFollower>(MoveGrid(maze, Diagonals::None, progress), setup)};
}

} // namespace mazewright
