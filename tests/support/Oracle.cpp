#include "support/Oracle.h"

#include <set>

namespace mazewright::testing::oracle {
namespace {

bool isBetter(Score a, Score b, Mode mode)
{
    return mode == Mode::Cheapest ? a.cost < b.cost : std::pair(a.moves, a.cost) < std::pair(b.moves, b.cost);
}

/// In moves, of which a tunnel takes two.
int lengthOf(const Maze& maze, Cell from, Cell to)
{
    return maze.size().isSquare() ? std::max({1, std::abs(from.x - to.x), std::abs(from.y - to.y)}) : 1;
}

template <class Joins>
std::map<Cell, Cell> groups(const Maze& maze, Joins joins)
{
    std::map<Cell, Cell> firstOf;
    forEachCell(maze.size(), [&](Cell first) {
        for (std::vector<Cell> pending{first}; !pending.empty();) {
            const Cell cell = pending.back();
            pending.pop_back();
            if (!maze.isFloor(cell) || !firstOf.emplace(cell, first).second)
                continue;
            for (const auto& move : movesFrom(maze, cell)) {
                if (joins(cell, move.first))
                    pending.push_back(move.first);
            }
        }
    });
    return firstOf;
}

std::int64_t countOf(const std::map<Cell, Cell>& groups)
{
    return std::ranges::count_if(groups, [](const auto& entry) { return entry.first == entry.second; });
}

} // namespace

std::map<Cell, std::int64_t> movesFrom(const Maze& maze, Cell cell, const Rules& rules)
{
    std::map<Cell, std::int64_t> moves;
    if (!maze.isFloor(cell))
        return moves;
    const Size size = maze.size();
    std::vector<Direction> ways{Up, Down};
    std::ranges::copy(size.sidesOf(cell), std::back_inserter(ways));
    for (const Direction way : ways) {
        const Cell next = size.neighbour(cell, way);
        if (maze.isPassage(cell, way))
            moves[next] = rules.sideCost * maze.weight(next);
        else if (way < Up && maze.has(next, Crossing))
            moves[neighbour(next, way)] = 2 * rules.sideCost * maze.weight(neighbour(next, way));
    }
    if (rules.diagonals == Diagonals::None || !maze.isPlainGrid())
        return moves;
    const int routesNeeded = rules.diagonals == Diagonals::Cut ? 1 : 2;
    const auto isRoute = [&](Direction first, Direction second) {
        return int(maze.isPassage(cell, first) && maze.isPassage(neighbour(cell, first), second));
    };
    for (const Direction across : {East, West}) {
        for (const Direction along : {North, South}) {
            const Cell target = neighbour(neighbour(cell, across), along);
            if (isRoute(across, along) + isRoute(along, across) >= routesNeeded)
                moves[target] = rules.diagonalCost * maze.weight(target);
        }
    }
    return moves;
}

std::map<Cell, Score> bestScores(const Maze& maze, const Rules& rules)
{
    std::map<Cell, Score> best{{*maze.start(), {}}};
    for (std::set<Cell> improved{*maze.start()}; !improved.empty();) {
        for (const Cell cell : std::exchange(improved, {})) {
            for (const auto& [other, cost] : movesFrom(maze, cell, rules)) {
                const Score score{best[cell].moves + lengthOf(maze, cell, other), best[cell].cost + cost};
                if (!best.contains(other) || isBetter(score, best[other], rules.mode)) {
                    best[other] = score;
                    improved.insert(other);
                }
            }
        }
    }
    return best;
}

std::optional<Score> bestScore(const Maze& maze, const Rules& rules)
{
    std::optional<Score> best;
    for (const auto& [cell, score] : bestScores(maze, rules)) {
        if (maze.isGoal(cell) && (!best || isBetter(score, *best, rules.mode)))
            best = score;
    }
    return best;
}

std::optional<Score> scoreOf(const Maze& maze, const Rules& rules, const std::vector<Cell>& path)
{
    if (path.empty() || path.front() != maze.start() || !maze.isGoal(path.back()))
        return std::nullopt;
    Score score;
    for (std::size_t at = 1; at < path.size(); ++at) {
        const auto moves = movesFrom(maze, path[at - 1], rules);
        if (!moves.contains(path[at]))
            return std::nullopt;
        score = {score.moves + lengthOf(maze, path[at - 1], path[at]), score.cost + moves.at(path[at])};
    }
    return score;
}

std::map<Cell, Cell> regions(const Maze& maze)
{
    return groups(maze, [](Cell, Cell) { return true; });
}

Analysis analysis(const Maze& maze)
{
    const auto sameRoom = [&](Cell a, Cell b) {
        return a.z == b.z && lengthOf(maze, a, b) == 1 && maze.has(a, Room) && maze.has(b, Room);
    };
    std::int64_t passageEnds = 0;
    std::int64_t deadEnds = 0;
    forEachCell(maze.size(), [&](Cell cell) {
        const auto moves = movesFrom(maze, cell);
        passageEnds += std::ranges::count_if(moves, [&](const auto& move) { return !sameRoom(cell, move.first); });
        deadEnds += moves.size() == 1 && !maze.has(cell, Room);
    });
    const std::int64_t regionCount = countOf(regions(maze));
    return {regionCount, passageEnds / 2 - countOf(groups(maze, sameRoom)) + regionCount, deadEnds};
}

} // namespace mazewright::testing::oracle
