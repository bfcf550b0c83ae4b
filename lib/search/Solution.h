// What a search found.
#pragma once

#include "base/Table.h"
#include "maze/Geometry.h"

#include <optional>
#include <vector>

namespace mazewright {

enum class Outcome { Found, NoPath, Explored, Looping };
template <>
std::span<const Choice<Outcome>> choices();

/// In compass degrees: 0 is up and 90 is right.
double headingOf(Point from, Point to);

struct Solution
{
    Outcome outcome = Outcome::NoPath;
    std::vector<Cell> path = {};   ///< Every cell from the start to a goal.
    std::vector<Point> route = {}; ///< Instead of a path, the corners of an any-angle one...
    int level = 0;                 ///< ...on this level.
    std::int64_t moves = 0;
    std::int64_t cost = 0;
    bool hasCost = true; ///< An any-angle path across terrain has none.
    double length = 0;
    std::int64_t examined = 0;
    double seconds = 0; ///< Of the search and the way back, without recording.

    std::size_t pointCount() const { return path.size() + route.size(); }
    /// Of a route's first leg.
    std::optional<double> heading() const;
};

} // namespace mazewright
