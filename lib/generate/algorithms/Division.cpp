// Divides the field by a wall with one gap, and then each half likewise.
#include "generate/Generators.h"

namespace mazewright {

void divideRecursively(AnyGrid& anyGrid)
{
    auto& grid = std::get<SquareGrid>(anyGrid);
    struct Chamber
    {
        int corner;
        int width;
        int height;
    };
    const int stride = grid.step(0, South);
    std::vector<Chamber> chambers;
    const auto add = [&](Chamber chamber) {
        if (chamber.width > 1 && chamber.height > 1)
            chambers.push_back(chamber);
    };
    for (add({grid.at(0, 0), grid.width(), grid.height()}); !chambers.empty();) {
        const auto [corner, width, height] = chambers.back();
        chambers.pop_back();
        const bool runsAcross = 2 * height + grid.random.below(2) > 2 * width;
        const int length = runsAcross ? width : height;
        const int along = runsAcross ? 1 : stride;
        const int across = runsAcross ? stride : 1;
        const int before = 1 + grid.random.below((runsAcross ? height : width) - 1);
        const int first = corner + before * across;
        const int gap = grid.random.below(length);
        for (int at = 0; at < length - 1; ++at)
            grid.toggleWall(first + (at + (at >= gap)) * along, runsAcross ? North : West);
        add({first, runsAcross ? width : width - before, runsAcross ? height - before : height});
        add({corner, runsAcross ? width : before, runsAcross ? before : height});
    }
}

} // namespace mazewright
