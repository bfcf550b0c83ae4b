// Pieces of one level that are copied, taken out and put down. A piece is itself a maze, whose border has a door
// wherever the original had no wall.
#pragma once

#include "maze/Maze.h"

namespace mazewright {

Maze copyOf(const Maze& maze, Area area, int level);
/// Leaves open floor within the shape. Stairs stay, as they belong to two levels.
void clearArea(Maze& maze, Area area, int level);
/// Puts the piece's first level down with its first cell at `origin`. Its start is taken only if the maze has no other.
void stamp(Maze& maze, const Maze& piece, Cell origin);

} // namespace mazewright
