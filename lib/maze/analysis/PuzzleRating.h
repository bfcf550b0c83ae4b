// What a maze is like as a puzzle, between its start and its goals. A room counts as one cell.
#pragma once

#include "maze/analysis/Distances.h"

namespace mazewright {

enum class Solutions { NoEnds, None, One, Several };
template <>
std::span<const Choice<Solutions>> choices();

/// The last four are grades, which compare a maze with others of its size. The first two can only be asked of a
/// generator.
enum class Difficulty { Automatic, Any, Easy, Medium, Hard, Expert };
template <>
std::span<const Choice<Difficulty>> choices();

/// The Trails::relativeDifficulty() at which medium, hard and expert begin.
inline constexpr std::array<double, 3> gradeThresholds{0.15, 0.30, 0.48};

struct PuzzleRating
{
    Solutions solutions = Solutions::NoEnds;
    std::int64_t moves = 0;   ///< Of the shortest.
    std::int64_t choices = 0; ///< False trails that leave it.
    double difficulty = 0;    ///< As Trails::difficulty() has it.
    Difficulty grade = Difficulty::Easy;
};

PuzzleRating ratePuzzle(const Maze& maze, Progress& progress);

} // namespace mazewright
