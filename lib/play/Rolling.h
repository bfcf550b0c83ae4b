// A round body among the walls of any tiling, and over and under bridges.
#pragma once

#include "maze/Maze.h"
#include "play/Scene.h"

namespace mazewright {

/// Where a step that is shorter than its radius takes it. Walls push it aside, so that it slides along them.
Place rolled(const Maze& maze, Place from, Point step, double radius);

} // namespace mazewright
