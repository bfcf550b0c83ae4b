// Changes to a maze as a whole.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"

namespace mazewright {

/// A maze of another size whose first cell is `origin` of the old one. What falls outside is dropped. Off squares the
/// origin goes back to an even row and column, and a round maze keeps its centre.
Maze reframed(const Maze& maze, Size size, Cell origin = {});

/// Like reframed(), but a start or the goals that would be lost move to the nearest end of the new maze.
Maze resized(const Maze& maze, Size size, Cell origin = {});

/// Only what lies in the area.
Maze cropped(const Maze& maze, Area area);
/// The same size, with all else masked.
Maze maskedOutside(const Maze& maze, Area area);

/// Hexagons and triangles turn by a sixth, and the others by a quarter.
enum class Turn { Clockwise, Anticlockwise, FlipAcross, FlipDown };
Maze turned(const Maze& maze, Turn turn, Progress& progress);

/// Inserts an empty level of the same shape above `level`.
Maze withLevelAbove(const Maze& maze, int level);
/// There must be another.
Maze withoutLevel(const Maze& maze, int level);

/// Takes away markers and pieces that are not on floor, and puts a missing start on the first floor cell and a
/// missing goal on the last, or the other way round in a round maze.
void addMissingMarkers(Maze& maze);

} // namespace mazewright
