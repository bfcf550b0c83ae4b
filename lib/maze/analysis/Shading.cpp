#include "maze/analysis/Shading.h"

#include "maze/analysis/Distances.h"

namespace mazewright {

template <>
std::span<const Choice<ShadingKind>> choices()
{
    static const std::vector<Choice<ShadingKind>> table{
        {ShadingKind::None, "none", Phrase("Analysis", "Nothing")},
        {ShadingKind::Unreachable, "unreachable", Phrase("Analysis", "Unreachable areas")},
        {ShadingKind::DeadEnds, "dead-ends", Phrase("Result", "Dead ends")},
        {ShadingKind::Distance, "distance", Phrase("Analysis", "Distance from the start")},
    };
    return table;
}

Shading shade(const Maze& maze, ShadingKind kind, Progress& progress)
{
    const Size size = maze.size();
    Shading shading{kind, size, std::vector<std::uint8_t>(size.cellCount())};
    const MoveGrid grid(maze, Diagonals::None, progress);
    const auto fill = [&](auto shadeOf) {
        forEachCell(size, [&](Cell cell) {
            const CellIndex index = size.indexOf(cell);
            progress.pulse(index, size.cellCount());
            shading.shades[index] = std::uint8_t(shadeOf(cell, index));
        });
    };

    if (kind == ShadingKind::DeadEnds) {
        fill([&](Cell cell, CellIndex index) { return isDeadEnd(grid.moves(index), maze.flags(cell)) ? 255 : 0; });
    } else if (maze.start()) {
        const Distances distances(grid, size.indexOf(*maze.start()), progress);
        const double perMove = 254.0 / std::max(1, distances[distances.farthest()]);
        if (kind == ShadingKind::Unreachable)
            fill([&](Cell cell, CellIndex index) { return distances[index] < 0 && maze.isFloor(cell) ? 255 : 0; });
        else
            fill([&](Cell, CellIndex index) { return distances[index] < 0 ? 0 : 1 + int(distances[index] * perMove); });
    }
    return shading;
}

} // namespace mazewright
