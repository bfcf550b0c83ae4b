// Many queries on one map, under the rules of the Moving AI benchmarks.
#pragma once

#include "search/Solver.h"

namespace mazewright {

struct Scenario
{
    Cell start;
    Cell goal;
    std::int64_t line = 0;
};

struct ScenarioResults
{
    std::vector<std::optional<double>> lengths; ///< Nothing where there is no path.
    std::vector<Error> skipped;                 ///< The rows with an end that is no floor, which have no length either.
    std::int64_t examined = 0;
    double seconds = 0;
    double setupSeconds = 0;
};

/// Safe diagonals that cost √2: 1393/985 is within 4e-7 of it.
constexpr Rules scenarioRules{Diagonals::Safe, 985, 1393, Mode::Cheapest};

Result<ScenarioResults> solveScenarios(const Maze& maze, std::span<const Scenario> scenarios, SolverSetup setup,
                                       Progress& progress);

} // namespace mazewright
