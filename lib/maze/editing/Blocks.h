// Between thin walls and walls of blocks, in which cell (x, y) stands at (2x + 1, 2y + 1).
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"

namespace mazewright {

Result<Maze> wallsToBlocks(const Maze& maze, Progress& progress);
/// Refuses a maze whose ways would not be the same afterwards.
Result<Maze> blocksToWalls(const Maze& maze, Progress& progress);

} // namespace mazewright
