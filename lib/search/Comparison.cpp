#include "search/Comparison.h"

namespace mazewright {
namespace {

void judge(ComparisonEntry& entry, const Solution& best)
{
    const Solution& own = entry.run->solution;
    entry.excessIsInMoves = entry.setup.rules.mode == Mode::FewestMoves && own.moves != best.moves;
    const auto [got, least] = entry.excessIsInMoves ? std::pair(own.moves, best.moves) : std::pair(own.cost, best.cost);
    entry.excess = got == least ? 0 : double(got - least) / double(least);
}

} // namespace

std::vector<SolverSetup> usualPanes(const SolverSetup& ownSetup)
{
    std::vector<SolverSetup> panes;
    for (const char* algorithm : {"astar", "dijkstra", "greedy", "depth-first"})
        panes.push_back({algorithm, ownSetup.rules});
    return panes;
}

Result<std::vector<ComparisonEntry>> compare(const Maze& maze, std::span<const SolverSetup> setups, Progress& progress)
{
    if (const auto query = Query::checked(maze, maze.start(), maze.goals()); !query)
        return query.error();

    std::vector<ComparisonEntry> entries;
    std::vector<std::shared_ptr<const Run>> yardsticks;
    const bool isPlainGrid = maze.isPlainGrid();
    for (const SolverSetup& chosen : setups) {
        const SolverSetup setup = isPlainGrid ? chosen : chosen.offPlainGrid();
        ComparisonEntry& entry = entries.emplace_back(ComparisonEntry{chosen});
        Result<Run> run = solve(maze, setup, Recording::Always, progress);
        if (!run) {
            entry.refusal = run.error().cause;
            continue;
        }
        entry.run = std::make_shared<Run>(std::move(*run));
        const SolverInfo& solver = *entry.run->solver;
        if (entry.run->solution.outcome != Outcome::Found)
            continue;
        if (solver.isAnyAngle()) {
            // It is the best of its own kind, unless it has overlooked terrain or a short cut by stairs.
            if (entry.run->solution.hasCost && !(maze.flagPlane().usedBits() & StairsUp))
                entry.excess = 0;
            continue;
        }
        if (solver.has(SolverInfo::Optimal) && !solver.isSpoiledBy(setup)) {
            entry.excess = 0;
            yardsticks.push_back(entry.run);
            continue;
        }
        auto yardstick =
            std::ranges::find(yardsticks, setup.rules, [](const auto& other) { return other->setup.rules; });
        if (yardstick == yardsticks.end())
            yardstick = yardsticks.insert(
                yardstick, std::make_shared<Run>(*solve(maze, {.rules = setup.rules}, Recording::Never, progress)));
        judge(entry, (*yardstick)->solution);
    }
    return entries;
}

std::vector<Cell> partings(std::span<const Cell> first, std::span<const Cell> second)
{
    std::vector<std::pair<Cell, Cell>> movesOfSecond;
    for (std::size_t at = 1; at < second.size(); ++at)
        movesOfSecond.emplace_back(second[at - 1], second[at]);
    std::ranges::sort(movesOfSecond);

    std::vector<Cell> cells;
    for (std::size_t at = 1; at < first.size(); ++at) {
        const auto fromHere = std::ranges::equal_range(movesOfSecond, first[at - 1], {}, &std::pair<Cell, Cell>::first);
        if (std::ranges::any_of(fromHere, [&](const auto& move) { return move.second != first[at]; }))
            cells.push_back(first[at - 1]);
    }
    return cells;
}

} // namespace mazewright
