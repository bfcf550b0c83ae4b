// Carves on from the newest cell three times in four, and otherwise from any: between the backtracker and Prim.
#include "generate/Generators.h"

namespace mazewright {

void carveGrowingTree(AnyGrid& anyGrid)
{
    const auto carve = [](auto& grid) {
        std::vector<int> living;
        for (const CarvingGrid::Region& region : grid.regions()) {
            grid.set(living.emplace_back(region.anyCell), CarvingGrid::Visited);
            while (!living.empty()) {
                std::swap(living[grid.random.below(living.size())], living.back());
                Moves sides = grid.unvisitedSides(living.back());
                for (std::uint64_t dice = grid.random.next(); sides; dice >>= 2) {
                    const int cell = living.back();
                    if (std::has_single_bit(sides))
                        living.pop_back();
                    sides = grid.unvisitedSides(living.emplace_back(grid.carve(cell, grid.anyOf(sides))));
                    if ((dice & 3) == 0)
                        break;
                }
                if (!sides)
                    living.pop_back();
            }
        }
    };
    std::visit(carve, anyGrid);
}

} // namespace mazewright
