// Changes to a maze as a whole.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"

namespace mazewright {

/// A maze of another size whose first cell is `origin` of the old one. What falls outside is dropped.
Maze reframed(const Maze& maze, Size size, Cell origin = {});

/// Like reframed(), but a start or the goals that would be lost move to the nearest end of the new maze.
Maze resized(const Maze& maze, Size size, Cell origin = {});

enum class Turn { Clockwise, Anticlockwise, FlipAcross, FlipDown };
Maze turned(const Maze& maze, Turn turn, Progress& progress);

/// Inserts an empty level of the same shape above `level`.
Maze withLevelAbove(const Maze& maze, int level);
/// There must be another.
Maze withoutLevel(const Maze& maze, int level);

/// Takes away markers and pieces that are not on floor, and puts a missing start on the first floor cell and a
/// missing goal on the last.
void addMissingMarkers(Maze& maze);

} // namespace mazewright
