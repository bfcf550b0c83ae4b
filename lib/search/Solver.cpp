#include "search/Solver.h"

#include <numbers>

namespace mazewright {

namespace {

void measureTiled(Solution& solution, const MoveGrid& grid, const Rules& rules)
{
    const Size size = grid.size();
    Point last = solution.path.empty() ? Point() : size.centreOf(solution.path.front());
    for (std::size_t index = 1; index < solution.path.size(); ++index) {
        const Cell cell = solution.path[index];
        const Point centre = size.centreOf(cell);
        const double length = cell.z != solution.path[index - 1].z ? 1 : distance(std::exchange(last, centre), centre);
        const int moves = grid.isWoven() ? int(length) : 1;
        solution.moves += moves;
        solution.cost += std::int64_t(moves) * rules.sideCost * grid.weight(size.indexOf(cell));
        solution.length += length;
    }
}

} // namespace

Result<Query> Query::checked(const Maze& maze, std::optional<Cell> start, std::span<const Cell> goals)
{
    if (!start)
        return Error{Phrase("Solver", "The maze has no start.")};
    if (maze.has(*start, Masked))
        return Error{Phrase("Solver", "The start %1 is outside the maze.").arg(textOf(*start))};
    if (maze.has(*start, Block))
        return Error{Phrase("Solver", "The start %1 is in a block.").arg(textOf(*start))};
    if (goals.empty())
        return Error{Phrase("Solver", "The maze has no goal.")};

    Query query;
    query.m_start = maze.size().indexOf(*start);
    for (const Cell goal : goals) {
        if (maze.has(goal, Masked))
            return Error{Phrase("Solver", "The goal %1 is outside the maze.").arg(textOf(goal))};
        if (maze.has(goal, Block))
            return Error{Phrase("Solver", "The goal %1 is in a block.").arg(textOf(goal))};
        query.m_goals.push_back(maze.size().indexOf(goal));
    }
    std::ranges::sort(query.m_goals);
    query.m_goals.erase(std::unique(query.m_goals.begin(), query.m_goals.end()), query.m_goals.end());
    query.m_firstGoal = query.m_goals.front();
    query.m_goalSpan = query.m_goals.back() - query.m_firstGoal;
    return query;
}

std::vector<Cell> pathAlong(const MoveGrid& grid, CellIndex start, std::span<const Direction> moves, Progress& progress)
{
    std::vector<Cell> path;
    path.reserve(moves.size() + 1);
    Cell cell = path.emplace_back(grid.size().cellAt(start));
    for (const Direction move : moves) {
        cell = grid.isPlain() ? neighbour(cell, move) : grid.size().cellAt(start = grid.step(start, move));
        path.push_back(cell);
        progress.pulse(std::ssize(path), 0);
    }
    return path;
}

void measure(Solution& solution, const MoveGrid& grid, const Rules& rules)
{
    const std::vector<Cell>& path = solution.path;
    if (!grid.isPlain()) {
        measureTiled(solution, grid, rules);
        return;
    }
    const auto isDiagonalTo = [&](std::size_t index) {
        return int(path[index].x != path[index - 1].x) & int(path[index].y != path[index - 1].y);
    };
    int diagonals = 0;
    for (std::size_t index = 1; index < path.size(); ++index)
        diagonals += isDiagonalTo(index);
    solution.moves = std::max<std::int64_t>(std::ssize(path) - 1, 0);
    solution.cost = (solution.moves - diagonals) * rules.sideCost + std::int64_t(diagonals) * rules.diagonalCost;
    for (std::size_t index = 1; grid.largestWeight() > 1 && index < path.size(); ++index)
        solution.cost += (isDiagonalTo(index) ? rules.diagonalCost : rules.sideCost) *
                         (grid.weight(grid.size().indexOf(path[index])) - 1);
    solution.length = double(solution.moves - diagonals) + double(diagonals) * std::numbers::sqrt2;
}

} // namespace mazewright
