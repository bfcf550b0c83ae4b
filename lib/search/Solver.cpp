#include "search/Solver.h"

#include <numbers>

namespace mazewright {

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

std::vector<Cell> pathAlong(Cell start, std::span<const Direction> moves, Progress& progress)
{
    std::vector<Cell> path;
    path.reserve(moves.size() + 1);
    path.push_back(start);
    for (const Direction move : moves) {
        path.push_back(start = neighbour(start, move));
        progress.pulse(std::ssize(path), 0);
    }
    return path;
}

void measure(Solution& solution, const MoveGrid& grid, const Rules& rules)
{
    const std::vector<Cell>& path = solution.path;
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
