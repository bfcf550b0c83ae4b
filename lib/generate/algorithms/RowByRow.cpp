// The two algorithms that decide each cell by the toss of a coin. Their top row is always one corridor.
#include "generate/Generators.h"

namespace mazewright {

void carveBinaryTree(AnyGrid& anyGrid)
{
    auto& grid = std::get<SquareGrid>(anyGrid);
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const bool goesNorth = (x == 0) | ((y > 0) & (grid.random.next() & 1));
            grid.toggleWall(grid.at(x, y), Direction(West + goesNorth));
        }
    }
}

void carveSidewinder(AnyGrid& anyGrid)
{
    auto& grid = std::get<SquareGrid>(anyGrid);
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0, runStart = 0; x < grid.width(); ++x) {
            const std::uint64_t dice = grid.random.next();
            // In arithmetic, since a branch on a coin is mispredicted every other time.
            const int ends = (x + 1 == grid.width()) | ((y > 0) & int(dice & 1));
            const int back = ends * int((dice >> 32) * std::uint64_t(x + 1 - runStart) >> 32);
            grid.toggleWall(grid.at(x - back, y), Direction(ends * North));
            runStart += ends * (x + 1 - runStart);
        }
    }
}

} // namespace mazewright
