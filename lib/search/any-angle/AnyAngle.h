// The shortest line through free space from a point to the nearest of some others.
#pragma once

#include "search/any-angle/FreeSpace.h"
#include "search/any-angle/SightLog.h"

namespace mazewright {

struct Route
{
    std::vector<Point> points; ///< The start, each bend and the goal; empty if no goal can be reached.
    int goal = -1;             ///< Its index.
    double length = 0;
    std::int64_t examined = 0;
};

/// Dijkstra's search over the corners of the obstacles. Fills `log`, if there is one.
Route shortestRoute(const FreeSpace& space, Point start, std::span<const Point> goals, SightLog* log,
                    Progress& progress);

} // namespace mazewright
