// A solution that, once it is traced, has filled in a figure.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"

namespace mazewright {

/// Gives the maze a drawn solution from its start to its first goal, through nearly all cells of the figure and few
/// others. It keeps to the start's level, and crosses no drawn wall.
Status drawSolutionThrough(Maze& maze, const std::function<bool(Cell)>& isInFigure, std::uint64_t seed,
                           Progress& progress);

} // namespace mazewright
