// What a search found.
#pragma once

#include "base/Table.h"
#include "maze/Geometry.h"

#include <vector>

namespace mazewright {

enum class Outcome { Found, NoPath, Explored, Looping };
template <>
std::span<const Choice<Outcome>> choices();

struct Solution
{
    Outcome outcome = Outcome::NoPath;
    std::vector<Cell> path = {}; ///< Every cell from the start to a goal.
    std::int64_t moves = 0;
    std::int64_t cost = 0;
    double length = 0;
    std::int64_t examined = 0;
    double seconds = 0; ///< Of the search and the way back, without recording.
};

} // namespace mazewright
