// What kind of maze this is, in numbers. Only side moves and stairs count, and a room counts as one cell.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"

namespace mazewright {

struct Analysis
{
    std::int64_t regions = 0;  ///< Parts that no passage joins.
    std::int64_t loops = 0;    ///< Passages - cells + regions.
    std::int64_t deadEnds = 0; ///< Cells outside rooms with one passage.

    bool operator==(const Analysis&) const = default;
};

Analysis analyse(const Maze& maze, Progress& progress);

} // namespace mazewright
