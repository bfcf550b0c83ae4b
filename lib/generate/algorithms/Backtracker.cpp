// Carves on to a random new cell for as long as there is one, and backs up when there is none.
#include "generate/Generators.h"

namespace mazewright {

void carveBacktracking(CarvingGrid& grid)
{
    ZeroedArray<Direction> trail(grid.cellLimit());
    for (const CarvingGrid::Region& region : grid.regions()) {
        int cell = region.anyCell;
        grid.set(cell, CarvingGrid::Visited);
        for (int left = region.cellCount - 1, depth = 0; left > 0; --left) {
            Moves sides = 0;
            while (!(sides = grid.unvisitedSides(cell)))
                cell = grid.step(cell, Direction(trail[--depth] ^ 2));
            cell = grid.carve(cell, trail[depth++] = grid.anyOf(sides));
        }
    }
}

} // namespace mazewright
