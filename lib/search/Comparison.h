// Several solvers on one maze, each judged under its own rules.
#pragma once

#include "search/Run.h"

namespace mazewright {

constexpr int minPanes = 2;
constexpr int maxPanes = 6;

struct ComparisonEntry
{
    SolverSetup setup;
    std::shared_ptr<const Run> run = {}; ///< Null if the solver declined...
    Phrase refusal = {};                 ///< ...for this reason.
    /// By what share its path is worse than the best, if it found one: 0 is optimal.
    std::optional<double> excess = {};
    bool excessIsInMoves = false;

    bool isOptimal() const { return excess == 0.0; }
};

/// What a maze is compared with until its author chooses.
std::vector<SolverSetup> usualPanes(const SolverSetup& ownSetup);

/// Fails if no solver could run, for want of a start or a goal.
Result<std::vector<ComparisonEntry>> compare(const Maze& maze, std::span<const SolverSetup> setups, Progress& progress);

/// The cells at which two paths go different ways after being together.
std::vector<Cell> partings(std::span<const Cell> first, std::span<const Cell> second);

} // namespace mazewright
