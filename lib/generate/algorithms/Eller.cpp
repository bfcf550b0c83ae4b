// Eller's algorithm: goes row by row, and knows only which cells of the row are joined somewhere above.
#include "generate/Generators.h"

#include <numeric>

namespace mazewright {

void carveEller(AnyGrid& anyGrid)
{
    auto& grid = std::get<SquareGrid>(anyGrid);
    // Each set is a ring of its cells from left to right. Passages cannot cross, so two neighbours are in one set
    // exactly if one follows the other in the ring.
    const int width = grid.width();
    std::vector<int> next(width);
    std::iota(next.begin(), next.end(), 0);
    std::vector<int> previous = next;

    for (int y = 0; y < grid.height(); ++y) {
        const bool isLastRow = y + 1 == grid.height();
        for (int x = 0; x < width; ++x) {
            const std::uint64_t dice = grid.random.next();
            if (x + 1 < width && next[x] != x + 1 && (isLastRow || (dice & 1))) {
                previous[next[x]] = previous[x + 1];
                next[previous[x + 1]] = next[x];
                next[x] = x + 1;
                previous[x + 1] = x;
                grid.toggleWall(grid.at(x, y), East);
            }
            if (next[x] != x && (dice & 6)) {
                previous[next[x]] = previous[x];
                next[previous[x]] = next[x];
                next[x] = previous[x] = x;
            } else {
                grid.toggleWall(grid.at(x, y), South);
            }
        }
    }
}

} // namespace mazewright
