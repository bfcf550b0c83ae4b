#include "search/Solution.h"

#include <cmath>
#include <numbers>

namespace mazewright {

template <>
std::span<const Choice<Outcome>> choices()
{
    static const std::vector<Choice<Outcome>> table{
        {Outcome::Found, "found", Phrase("Outcome", "Path found")},
        {Outcome::NoPath, "no-path", Phrase("Outcome", "No path")},
        {Outcome::Explored, "explored", Phrase("Outcome", "Explored")},
        {Outcome::Looping, "looping", Phrase("Outcome", "Walks in circles")},
    };
    return table;
}

double headingOf(Point from, Point to)
{
    const double degrees = std::atan2(to.x - from.x, from.y - to.y) * 180 / std::numbers::pi;
    return degrees < 0 ? degrees + 360 : degrees;
}

std::optional<double> Solution::heading() const
{
    return route.size() > 1 ? std::optional(headingOf(route[0], route[1])) : std::nullopt;
}

} // namespace mazewright
