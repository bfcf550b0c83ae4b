#include "maze/analysis/PuzzleRating.h"

#include "maze/BreadthFirstSearch.h"

#include <cmath>
#include <limits>

namespace mazewright {
namespace {

/// Floods the maze from all cells of the shortest path at once, so that each other cell belongs to one trail off it.
class TrailSurvey
{
public:
    TrailSurvey(const Maze& maze, const MoveGrid& grid, std::vector<CellIndex> path)
        : m_maze(maze), m_grid(grid), m_path(std::move(path)), m_places(grid.size().cellCount())
    {}

    PuzzleRating run(Progress& progress)
    {
        // The path's own cells are the first trails, each with no depth.
        m_trails.push_back({});
        for (int at = 0, station = 0; at < std::ssize(m_path); ++at) {
            station += at > 0 && !shareRoom(m_path[at - 1], m_path[at]);
            m_places[m_path[at]] = {int(m_trails.size()), 0};
            m_trails.push_back({at, station});
        }
        BreadthFirstSearch<CellIndex> search(progress, m_grid.size().cellCount());
        for (const CellIndex cell : std::span(m_path).first(m_path.size() - 1))
            search.enqueue(cell);
        search.run([&](CellIndex cell) {
            forEachMove(m_grid.moves(cell), [&](Direction direction) {
                if (const CellIndex other = m_grid.step(cell, direction); extendTrail(cell, other))
                    search.enqueue(other);
            });
        });

        PuzzleRating rating{m_hasAlternative ? Solutions::Several : Solutions::One};
        for (const Trail& trail : m_trails) {
            const int depth = std::min(trail.depth, trail.loss);
            rating.choices += depth > 0;
            rating.difficulty += std::log2(std::max(depth, 1));
        }
        return rating;
    }

private:
    struct Trail
    {
        int leavesAt = 0; ///< Moves from the start.
        int station = 0;  ///< The same, with each room on the way counted once.
        int depth = 0;
        int loss = std::numeric_limits<int>::max();
    };
    struct Place
    {
        int trail;
        int depth;
    };

    bool shareRoom(CellIndex a, CellIndex b) const
    {
        const Cell first = m_grid.size().cellAt(a);
        const Cell second = m_grid.size().cellAt(b);
        return first.z == second.z && m_maze.has(first, Room) && m_maze.has(second, Room);
    }

    /// Says whether `other` was on no trail yet.
    bool extendTrail(CellIndex cell, CellIndex other)
    {
        const Place here = m_places[cell];
        Place& there = m_places[other];
        if (!there.trail && std::ranges::binary_search(m_goals, other))
            there = m_places[m_path.back()];
        if (there.trail) {
            if (there.trail != here.trail)
                meet(cell, other);
            return false;
        }
        there = {here.trail, here.depth + 1};
        if (here.depth == 0) {
            there.trail = int(m_trails.size());
            m_trails.push_back({m_trails[here.trail].leavesAt, m_trails[here.trail].station});
        }
        m_trails[there.trail].depth = there.depth;
        return true;
    }

    void meet(CellIndex cell, CellIndex other)
    {
        const Place here = m_places[cell];
        const Place there = m_places[other];
        Trail& own = m_trails[here.trail];
        const Trail& met = m_trails[there.trail];
        const int ahead = met.leavesAt - own.leavesAt;
        const bool isOwnMove = here.depth == 0 && std::abs(ahead) == 1 && m_path[met.leavesAt] == other;
        if (ahead == 0 || isOwnMove)
            return;
        m_hasAlternative |= own.station != met.station;
        own.loss = std::min(own.loss, (here.depth + 1 + there.depth - ahead) / 2);
    }

    std::vector<CellIndex> goalIndices() const
    {
        std::vector<CellIndex> goals;
        for (const Cell goal : m_maze.goals())
            goals.push_back(m_grid.size().indexOf(goal));
        return goals;
    }

    const Maze& m_maze;
    const MoveGrid& m_grid;
    std::vector<CellIndex> m_goals = goalIndices();
    std::vector<CellIndex> m_path;
    ZeroedArray<Place> m_places;
    std::vector<Trail> m_trails;
    bool m_hasAlternative = false;
};

/// With its moves.
std::pair<std::vector<CellIndex>, int> shortestPath(const Maze& maze, const MoveGrid& grid, Progress& progress)
{
    const Distances distances(grid, grid.size().indexOf(*maze.start()), progress);
    // As unsigned, a goal out of reach is the farthest.
    const Cell nearest =
        std::ranges::min(maze.goals(), {}, [&](Cell goal) { return unsigned(distances[grid.size().indexOf(goal)]); });
    return {distances.pathTo(grid, grid.size().indexOf(nearest)), distances[grid.size().indexOf(nearest)]};
}

} // namespace

template <>
std::span<const Choice<Solutions>> choices()
{
    static const std::vector<Choice<Solutions>> table{
        {Solutions::NoEnds, "no-ends", Phrase("Analysis", "No start or no goal")},
        {Solutions::None, "none", Phrase("Analysis", "Not solvable")},
        {Solutions::One, "one", Phrase("Analysis", "One solution")},
        {Solutions::Several, "several", Phrase("Analysis", "Several solutions")},
    };
    return table;
}

PuzzleRating ratePuzzle(const Maze& maze, Progress& progress)
{
    if (!maze.start() || maze.goals().empty())
        return {};
    const MoveGrid grid(maze, Diagonals::None, progress);
    auto [path, moves] = shortestPath(maze, grid, progress);
    if (path.empty())
        return {Solutions::None};
    PuzzleRating rating = TrailSurvey(maze, grid, std::move(path)).run(progress);
    rating.moves = moves;
    return rating;
}

} // namespace mazewright
