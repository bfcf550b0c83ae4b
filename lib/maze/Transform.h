// Changes to a maze as a whole.
#pragma once

#include "maze/Maze.h"

namespace mazewright {

/// A maze of another size whose first cell is `origin` of the old one. What falls outside is dropped.
Maze reframed(const Maze& maze, Size size, Cell origin = {});

/// Like reframed(), but a start or the goals that would be lost move to the nearest end of the new maze.
Maze resized(const Maze& maze, Size size, Cell origin = {});

/// Clears those flags in every cell.
void clearFlags(Maze& maze, std::uint8_t flags);

/// Puts a missing start on the first floor cell, and a missing goal on the last.
void addMissingMarkers(Maze& maze);

} // namespace mazewright
