// What a maze is like as a puzzle, between its start and its goals. A room counts as one cell.
#pragma once

#include "maze/analysis/Distances.h"

namespace mazewright {

enum class Solutions { NoEnds, None, One, Several };
template <>
std::span<const Choice<Solutions>> choices();

struct PuzzleRating
{
    Solutions solutions = Solutions::NoEnds;
    std::int64_t moves = 0;   ///< Of the shortest.
    std::int64_t choices = 0; ///< False trails that leave it.
    /// The sum of log₂ of each false trail's depth. A trail that rejoins counts only as deep as half its detour.
    double difficulty = 0;
};

PuzzleRating ratePuzzle(const Maze& maze, Progress& progress);

} // namespace mazewright
