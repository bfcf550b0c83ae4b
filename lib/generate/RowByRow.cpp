// The two algorithms that decide each cell by the toss of a coin. Their top row is always one corridor.
#include "generate/Generators.h"

namespace mazewright {

void carveBinaryTree(Plot& plot)
{
    for (int y = 0; y < plot.height(); ++y) {
        for (int x = 0; x < plot.width(); ++x) {
            const bool goesNorth = (x == 0) | ((y > 0) & (plot.random.next() & 1));
            plot.toggle(plot.at(x, y), Direction(West + goesNorth));
        }
    }
}

void carveSidewinder(Plot& plot)
{
    for (int y = 0; y < plot.height(); ++y) {
        for (int x = 0, runStart = 0; x < plot.width(); ++x) {
            const std::uint64_t dice = plot.random.next();
            // In arithmetic, since a branch on a coin is mispredicted every other time.
            const int ends = (x + 1 == plot.width()) | ((y > 0) & int(dice & 1));
            const int back = ends * int((dice >> 32) * std::uint64_t(x + 1 - runStart) >> 32);
            plot.toggle(plot.at(x - back, y), Direction(ends * North));
            runStart += ends * (x + 1 - runStart);
        }
    }
}

} // namespace mazewright
