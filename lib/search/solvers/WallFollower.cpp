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
        walk(Nowhere);
        while (firstWallOf(cell) == Nowhere && !query.isGoal(cell))
            walk(grid().size().isSquare() ? East : grid().allows(cell, South) ? South : SouthEast);
        if (!grid().moves(cell) && !query.isGoal(cell))
            return {.examined = solution.examined};

        // Each move has one successor and one predecessor, so a walk that repeats any move repeats its first.
        const std::pair first(cell, turnFrom(cell, firstWallOf(cell)));
        for (Direction direction = first.second; !query.isGoal(cell);) {
            walk(direction);
            direction = turnFrom(cell, opposite(direction));
            if (std::pair(cell, direction) == first)
                return {.outcome = Outcome::Looping, .examined = solution.examined};
        }
        solution.outcome = Outcome::Found;
        solution.path = pathAlong(grid(), query.start(), std::span(moves).subspan(1), progress);
        return solution;
    }

private:
    Direction firstWallOf(CellIndex cell) const
    {
        const std::span<const Direction> sides = grid().size().sidesOf(grid().size().cellAt(cell));
        const auto wall = std::ranges::find_if(sides, [&](Direction side) { return !grid().allows(cell, side); });
        return wall == sides.end() ? Nowhere : *wall;
    }

    /// The first way out that the hand meets, sweeping on from `behind`. Stairs count as two more sides.
    Direction turnFrom(CellIndex cell, Direction behind) const
    {
        static constexpr std::array compass{East,      SouthEast, South,     SouthWest, West,
                                            NorthWest, North,     NorthEast, Up,        Down};
        return grid().isPlain() ? turnAmong(passageDirections, cell, behind) : turnAmong(compass, cell, behind);
    }

    template <std::size_t count>
    Direction turnAmong(const std::array<Direction, count>& clockwise, CellIndex cell, Direction behind) const
    {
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
