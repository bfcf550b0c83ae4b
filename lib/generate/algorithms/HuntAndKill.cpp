// Walks at random until it is stuck, then hunts row by row for a new cell to join and walk on from.
#include "generate/Generators.h"

namespace mazewright {

void carveHuntAndKill(AnyGrid& anyGrid)
{
    const auto carve = [](auto& grid) {
        // All before the hunter has been visited, so it never has to start over.
        for (int hunter = 0; hunter < grid.cellLimit(); ++hunter) {
            if (grid.has(hunter, CarvingGrid::Visited))
                continue;
            if (const Moves sides = grid.visitedSides(hunter)) {
                const Direction side = grid.anyOf(sides);
                grid.toggleWall(grid.step(hunter, side), opposite(side));
            }
            grid.set(hunter, CarvingGrid::Visited);
            int cell = hunter;
            for (Moves sides = grid.unvisitedSides(cell); sides; sides = grid.unvisitedSides(cell))
                cell = grid.carve(cell, grid.anyOf(sides));
        }
    };
    std::visit(carve, anyGrid);
}

} // namespace mazewright
