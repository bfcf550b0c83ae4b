// A maze without markers is entered and left through the two openings in its border.
#pragma once

#include "formats/Format.h"

namespace mazewright {

/// The middle cell of each unbroken stretch of floor along the border, in reading order.
std::vector<Cell> floorOnBorder(const Maze& maze);
std::vector<Cell> cellsAtDoors(const Maze& maze);

/// Whether the openings can stand in for start and goal.
bool areEnds(const Maze& maze, const std::vector<Cell>& openings);
/// Does nothing to a maze that has a marker, or any other number of openings than two.
void markOpenings(Import& import, const std::vector<Cell>& openings);

} // namespace mazewright
