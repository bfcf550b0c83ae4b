// A short order in which to visit some points, by length of path.
#pragma once

#include "search/any-angle/AnyAngle.h"

#include <map>

namespace mazewright {

class Tour
{
public:
    static constexpr std::size_t maxStops = 64;

    /// Nothing if there are too many stops, if one cannot be reached, or if measuring them takes too long.
    std::optional<Point> firstStop(const FreeSpace& space, Point start, std::vector<Point> stops, Progress& progress);

private:
    std::optional<double> lengthBetween(const FreeSpace& space, Point from, Point to, Progress& progress);

    std::map<std::array<double, 4>, double> m_lengths;
    std::int64_t m_effort = 0;
};

} // namespace mazewright
