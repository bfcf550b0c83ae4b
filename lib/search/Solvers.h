// The table of solvers, which menus, panels, the command line and the tests all read.
#pragma once

#include "search/Solver.h"

namespace mazewright {

/// The numbers that a replay writes into the cells.
enum class CellNumbers { None, Wave, Cost, CostAndEstimate };

struct SolverInfo
{
    /// The settings that only some solvers heed.
    enum Option : unsigned { UsesMode = 1 };

    std::string_view id;
    Phrase name;
    Phrase explanation;
    PreparedSolver (*prepare)(const Maze&, const SolverSetup&, Progress&);
    unsigned options;
    CellNumbers numbers;
    /// What open and closed cells mean on the main layer, then on the second; empty where there are none.
    std::array<Phrase, 4> legend;
};

std::span<const SolverInfo> solvers();
Result<const SolverInfo*> findSolver(const std::string& id);

// Each has a file of its own.
PreparedSolver prepareAStar(const Maze& maze, const SolverSetup& setup, Progress& progress);
PreparedSolver prepareFloodFill(const Maze& maze, const SolverSetup& setup, Progress& progress);

} // namespace mazewright
