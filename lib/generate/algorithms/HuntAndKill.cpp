// Walks at random until it is stuck, then hunts row by row for a new cell to join and walk on from.
#include "generate/Generators.h"

namespace mazewright {

namespace {

void walkFrom(auto& grid, int cell)
{
    if (const Moves sides = grid.visitedSides(cell)) {
        const Direction side = grid.anyOf(sides);
        grid.toggleWall(grid.step(cell, side), opposite(side));
    }
    grid.set(cell, CarvingGrid::Visited);
    for (Moves sides = grid.unvisitedSides(cell); sides; sides = grid.unvisitedSides(cell))
        cell = grid.carve(cell, grid.anyOf(sides));
}

} // namespace

void carveHuntAndKill(AnyGrid& anyGrid)
{
    const auto carve = []<class Grid>(Grid& grid) {
        // All before the hunter has been visited, so it never has to start over.
        for (int hunter = 0; hunter < grid.cellLimit(); ++hunter) {
            // A triangle may touch what is visited only by way of the next.
            if (std::is_same_v<Grid, TiledGrid> && !grid.has(hunter, CarvingGrid::Visited) &&
                !grid.visitedSides(hunter) && !grid.has(hunter + 1, CarvingGrid::Visited))
                walkFrom(grid, hunter + 1);
            if (!grid.has(hunter, CarvingGrid::Visited))
                walkFrom(grid, hunter);
        }
    };
    std::visit(carve, anyGrid);
}

} // namespace mazewright
