// The rules of a maze, written as plainly as possible and with no thought for speed.
#pragma once

#include "maze/Rules.h"
#include "maze/analysis/Analysis.h"

#include <map>

namespace mazewright::testing::oracle {

struct Score
{
    std::int64_t moves = 0;
    std::int64_t cost = 0;

    bool operator==(const Score&) const = default;
};

/// Each cell one move away, with that move's cost.
std::map<Cell, std::int64_t> movesFrom(const Maze& maze, Cell cell, const Rules& rules = {});
/// The best score from the start to each cell that can be reached.
std::map<Cell, Score> bestScores(const Maze& maze, const Rules& rules);
std::optional<Score> bestScore(const Maze& maze, const Rules& rules);
/// Nothing unless the path leads from the start to a goal by legal moves.
std::optional<Score> scoreOf(const Maze& maze, const Rules& rules, const std::vector<Cell>& path);

/// For each floor cell, the first cell of its region.
std::map<Cell, Cell> regions(const Maze& maze);
Analysis analysis(const Maze& maze);

} // namespace mazewright::testing::oracle
