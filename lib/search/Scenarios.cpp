#include "search/Scenarios.h"

#include "search/TimedSolver.h"

namespace mazewright {

Result<ScenarioResults> solveScenarios(const Maze& maze, std::span<const Scenario> scenarios, SolverSetup setup,
                                       Progress& progress)
{
    setup.rules = scenarioRules;
    setup.exploreOnly = false;
    const auto info = findSolver(setup.algorithm);
    if (!info)
        return info.error();

    Result<TimedSolver> solver = TimedSolver::prepare(**info, maze, setup, progress);
    if (!solver)
        return solver.error();

    ScenarioResults results;
    results.setupSeconds = solver->setupSeconds();
    for (const Scenario& scenario : scenarios) {
        progress.report(std::ssize(results.lengths), std::ssize(scenarios));
        const auto query = Query::checked(maze, scenario.start, {&scenario.goal, 1});
        if (!query) {
            results.skipped.push_back({query.error().cause, scenario.line});
            results.lengths.emplace_back();
            continue;
        }
        Progress ofThisQuery = progress.part();
        const Solution solution = solver->solve(*query, nullptr, ofThisQuery);
        results.lengths.push_back(solution.outcome == Outcome::Found ? std::optional(solution.length) : std::nullopt);
        results.examined += solution.examined;
        results.seconds += solution.seconds;
    }
    return results;
}

} // namespace mazewright
