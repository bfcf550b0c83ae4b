// The table of solvers, which menus, panels, the command line and the tests all read.
#pragma once

#include "search/Solver.h"

namespace mazewright {

/// The numbers that a replay writes into the cells.
enum class CellNumbers { None, Wave, Cost, Estimate, CostAndEstimate };

struct SolverInfo
{
    enum Trait : unsigned {
        // The settings that it heeds.
        UsesMode = 1 << 0,
        UsesDiagonals = 1 << 1,
        UsesHeuristic = 1 << 2,
        UsesWeight = 1 << 3,
        UsesHand = 1 << 4,
        UsesClearance = 1 << 5,

        HasFrontier = 1 << 6,
        /// Best under the mode, unless its own settings spoil that.
        Optimal = 1 << 7,
        NeedsPlainGrid = 1 << 8,
    };

    std::string_view id;
    Phrase name;
    Phrase explanation;
    PreparedSolver (*prepare)(const Maze&, const SolverSetup&, Progress&);
    unsigned traits;
    CellNumbers numbers;
    /// What open and closed cells mean on the main layer, then on the second; empty where there are none.
    std::array<Phrase, 4> legend;

    bool has(Trait trait) const { return traits & trait; }
    bool isAnyAngle() const { return has(UsesClearance); }
    /// Whether the user's choice of estimate has cost it its promise.
    bool isSpoiledBy(const SolverSetup& setup) const;
};

std::span<const SolverInfo> solvers();
Result<const SolverInfo*> findSolver(const std::string& id);

// Each has a file of its own, but for the first three, which are one search.
using PrepareSolver = PreparedSolver(const Maze&, const SolverSetup&, Progress&);
PrepareSolver prepareAStar, prepareDijkstra, prepareGreedy, prepareBidirectional, prepareJumpPoint, prepareFloodFill,
    prepareDepthFirst, prepareTremaux, prepareDeadEndFilling, prepareWallFollower, prepareVisibilityGraph;

} // namespace mazewright
