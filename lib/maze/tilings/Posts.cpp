#include "maze/tilings/Posts.h"

#include "maze/tilings/CellRuns.h"

namespace mazewright {

HalfEdge following(Size size, HalfEdge way)
{
    const std::span<const Direction> sides = size.sidesOf(way.cell);
    const auto next = std::ranges::find(sides, way.side) + 1;
    return {way.cell, next < sides.end() ? *next : sides.front()};
}

HalfEdge nearestPost(Size size, Point point, int level)
{
    const Cell cell = size.cellUnder(point, level);
    return {cell, std::ranges::min(size.sidesOf(cell), {}, [&](Direction side) {
                return distance(curveOf(size, HalfEdge{cell, side}).from, point);
            })};
}

Edge nearestEdge(Size size, Point point, int level)
{
    const Cell cell = size.cellUnder(point, level);
    const auto distanceTo = [&](Direction side) {
        return distance(curveOf(size, HalfEdge{cell, side}).nearestTo(point), point);
    };
    return size.edgeOf(cell, std::ranges::min(size.sidesOf(cell), {}, distanceTo));
}

std::vector<HalfEdge> rimOf(Size size, Area area, int level)
{
    area = area.intersected(size.area());
    std::vector<HalfEdge> rim;
    for (int y = area.top; y < area.bottom; ++y) {
        forEachRun(size, y, level, area.left, area.right, [&](const CellRun& run) {
            for (const Direction side : size.sidesOf(run.first)) {
                if (area.contains(size.neighbour(run.first, side)))
                    continue;
                for (int at = 0; at < run.count; ++at)
                    rim.push_back({{run.first.x + at * run.step, y, level}, side});
            }
        });
    }
    return rim;
}

} // namespace mazewright
