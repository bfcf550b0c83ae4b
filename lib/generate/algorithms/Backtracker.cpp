// Carves on to a random new cell for as long as there is one, and backs up when there is none.
#include "generate/Generators.h"

namespace mazewright {

namespace {

/// opposite() for the sides of a cell, without its branches.
constexpr Direction backwards(Direction side)
{
    return Direction(side ^ 2);
}

} // namespace

void carveBacktracking(AnyGrid& anyGrid)
{
    const auto carve = [](auto& grid) {
        ZeroedArray<Direction> trail(grid.cellLimit());
        for (const CarvingGrid::Region& region : grid.regions()) {
            int cell = region.anyCell;
            grid.set(cell, CarvingGrid::Visited);
            for (int left = region.cellCount - 1, depth = 0; left > 0; --left) {
                Moves sides = 0;
                while (!(sides = grid.unvisitedSides(cell)))
                    cell = grid.step(cell, backwards(trail[--depth]));
                cell = grid.carve(cell, trail[depth++] = grid.anyOf(sides));
            }
        }
    };
    std::visit(carve, anyGrid);
}

} // namespace mazewright
