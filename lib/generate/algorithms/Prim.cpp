// Prim's algorithm in its usual form for mazes: joins a random cell from the rim of what is carved.
#include "generate/Generators.h"

namespace mazewright {

void carvePrim(AnyGrid& anyGrid)
{
    const auto carve = [](auto& grid) {
        std::vector<int> rim;
        const auto take = [&](int cell) {
            grid.set(cell, CarvingGrid::Visited);
            forEachMove(grid.sidesWithout(cell, CarvingGrid::Visited | CarvingGrid::Marked), [&](Direction side) {
                grid.set(rim.emplace_back(grid.step(cell, side)), CarvingGrid::Marked);
            });
        };
        for (const CarvingGrid::Region& region : grid.regions()) {
            for (take(region.anyCell); !rim.empty();) {
                const int cell = std::exchange(rim[grid.random.below(rim.size())], int(rim.back()));
                rim.pop_back();
                const Direction side = grid.anyOf(grid.visitedSides(cell));
                grid.toggleWall(grid.step(cell, side), opposite(side));
                take(cell);
            }
        }
    };
    std::visit(carve, anyGrid);
}

} // namespace mazewright
