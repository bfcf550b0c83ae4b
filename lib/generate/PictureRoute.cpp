// The route first visits each part of the figure. Then stretches of it are swapped for detours through free cells of
// the figure, which works on any tiling. A detour that gains nothing moves a gap, until two gaps meet and can be
// filled.
#include "generate/PictureRoute.h"

#include "base/Random.h"
#include "maze/BreadthFirstSearch.h"
#include "maze/tilings/CellRuns.h"

#include <queue>

namespace mazewright {

namespace {

constexpr int noCell = -1;

class RoutePlanner
{
public:
    RoutePlanner(const Maze& maze, const std::function<bool(Cell)>& isInFigure, std::uint64_t seed, Progress& progress)
        : m_size(maze.size().withLevels(1)),
          m_level(maze.start()->z),
          m_nodes(m_size.cellCount()),
          m_random(seed),
          m_progress(progress),
          m_start(indexOf(*maze.start())),
          m_goal(indexOf(maze.goals().front())),
          m_end(m_start),
          m_longestDetour(m_size.isTriangular() ? 4 : 2)
    {
        const auto isOpen = [&](Cell cell) { return maze.isFloor(cell) && !(maze.flags(cell) & (Crossing | Room)); };
        forEachTile(m_size, m_size.area(), m_level, [&](Cell cell) {
            Node& node = m_nodes[indexOf(cell)];
            node.isInFigure = isOpen(cell) && isInFigure(cell);
            for (const Direction side : m_size.sidesOf(cell)) {
                if (const Cell other = m_size.neighbour(cell, side);
                    isOpen(cell) && isOpen(other) && !maze.isKept(m_size.edgeOf(cell, side)))
                    node.neighbours.push_back(indexOf(other));
            }
        });
    }

    /// Empty if there is no figure, or no way.
    std::vector<Cell> plan()
    {
        const std::vector<int> stops = middlesOfParts();
        m_nodes[m_goal].isTaken = m_nodes[m_start].isTaken = true;
        for (const int stop : stops)
            leadTo(stop);
        m_nodes[m_goal].isTaken = false;
        if (stops.empty() || !leadTo(m_goal))
            return {};
        fill();
        std::vector<Cell> route;
        for (int cell = m_start; cell != noCell; cell = m_nodes[cell].next)
            route.push_back({m_size.cellAt(cell).x, m_size.cellAt(cell).y, m_level});
        return route;
    }

private:
    struct Node
    {
        std::vector<int> neighbours;
        int next = noCell;
        bool isInFigure = false;
        bool isTaken = false;
    };

    int indexOf(Cell cell) const { return m_size.indexOf({cell.x, cell.y}); }
    Point centreOf(int cell) const { return m_size.centreOf(m_size.cellAt(cell)); }

    /// Its cells, nearest first.
    std::vector<int> partAround(int first, std::vector<bool>& isSeen)
    {
        std::vector<int> part;
        BreadthFirstSearch<int> search(m_progress, m_size.cellCount());
        search.enqueue(first);
        isSeen[first] = true;
        search.run([&](int cell) {
            part.push_back(cell);
            for (const int other : m_nodes[cell].neighbours) {
                if (!isSeen[other] && m_nodes[other].isInFigure) {
                    isSeen[other] = true;
                    search.enqueue(other);
                }
            }
        });
        return part;
    }

    /// From the start's side to the goal's, so that the route does not bar its own way. Specks are left out.
    std::vector<int> middlesOfParts()
    {
        constexpr std::size_t smallestPart = 4;
        std::vector<bool> isSeen(m_nodes.size());
        std::vector<int> middles;
        for (int cell = 0; cell < std::ssize(m_nodes); ++cell) {
            if (!m_nodes[cell].isInFigure || isSeen[cell])
                continue;
            const std::vector<int> part = partAround(cell, isSeen);
            if (part.size() >= smallestPart)
                middles.push_back(part[part.size() / 2]);
        }
        const Point way = centreOf(m_goal) - centreOf(m_start);
        std::ranges::stable_sort(middles, {}, [&](int cell) { return dot(centreOf(cell), way); });
        return middles;
    }

    /// By a way that keeps within the figure where it can, and elsewhere winds as false trails do.
    bool leadTo(int target)
    {
        std::vector<int> cameFrom(m_nodes.size(), noCell);
        using Waiting = std::pair<int, int>; // A cost, and the cell.
        std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue;
        for (queue.emplace(0, m_end); !queue.empty() && cameFrom[target] == noCell;) {
            m_progress.throwIfCancelled();
            const auto [cost, cell] = queue.top();
            queue.pop();
            for (const int other : m_nodes[cell].neighbours) {
                if (cameFrom[other] != noCell || m_nodes[other].isTaken)
                    continue;
                cameFrom[other] = cell;
                queue.emplace(cost + (m_nodes[other].isInFigure ? 1 : 3 << m_random.below(6)), other);
            }
        }
        if (cameFrom[target] == noCell)
            return false;
        for (int cell = target; cell != m_end; cell = cameFrom[cell]) {
            m_nodes[cell].isTaken = true;
            m_nodes[cameFrom[cell]].next = cell;
        }
        m_end = target;
        return true;
    }

    void fill()
    {
        constexpr int rounds = 150;
        for (int round = 0; round < rounds; ++round) {
            m_progress.report(round, rounds);
            for (int cell = m_start; cell != m_goal; cell = m_nodes[cell].next) {
                if (m_random.chance(50))
                    seekDetour(cell, cell);
            }
        }
    }

    /// Goes on from `tip` with a detour that has left the route at `from`, and takes the first that loses nothing.
    bool seekDetour(int from, int tip)
    {
        const std::vector<int>& neighbours = m_nodes[tip].neighbours;
        for (std::size_t turn = 0, first = m_random.below(12U); turn < neighbours.size(); ++turn) {
            const int cell = neighbours[(first + turn) % neighbours.size()];
            if (m_nodes[cell].isTaken && !m_detour.empty() && rejoin(from, cell))
                return true;
            if (m_nodes[cell].isTaken || !m_nodes[cell].isInFigure || std::ssize(m_detour) == m_longestDetour ||
                std::ranges::count(m_detour, cell) > 0)
                continue;
            m_detour.push_back(cell);
            const bool isTaken = seekDetour(from, cell);
            m_detour.pop_back();
            if (isTaken)
                return true;
        }
        return false;
    }

    bool rejoin(int from, int to)
    {
        int skipped = 0;
        for (int cell = m_nodes[from].next; cell != to; cell = m_nodes[cell].next) {
            if (cell == m_goal || ++skipped > std::ssize(m_detour))
                return false;
        }
        for (int cell = m_nodes[from].next; cell != to; cell = m_nodes[cell].next)
            m_nodes[cell].isTaken = false;
        for (const int cell : m_detour) {
            m_nodes[cell].isTaken = true;
            from = m_nodes[from].next = cell;
        }
        m_nodes[from].next = to;
        return true;
    }

    Size m_size;
    int m_level;
    std::vector<Node> m_nodes;
    Random m_random;
    Progress& m_progress;
    int m_start;
    int m_goal;
    int m_end;           ///< Of the route so far.
    int m_longestDetour; ///< Enough to go round a post.
    std::vector<int> m_detour;
};

} // namespace

Status drawSolutionThrough(Maze& maze, const std::function<bool(Cell)>& isInFigure, std::uint64_t seed,
                           Progress& progress)
{
    constexpr int mostCells = 1'000'000;
    if (tileCount(maze.size()) > mostCells)
        return Error{Phrase("Generators", "A picture maze has up to %1 cells.").arg(mostCells)};
    if (!maze.start() || maze.goals().empty() || maze.goals().front().z != maze.start()->z ||
        maze.isGoal(*maze.start()))
        return Error{Phrase("Generators", "A picture maze needs a start and a goal on the same level.")};
    Fixtures fixtures = maze.fixtures();
    fixtures.drawnSolution = RoutePlanner(maze, isInFigure, seed, progress).plan();
    if (fixtures.drawnSolution.empty())
        return Error{
            Phrase("Generators", "No solution can draw this figure here. Try a larger maze or a bolder figure.")};
    fixtures.goals.resize(1);
    maze.setFixtures(std::move(fixtures));
    return {};
}

} // namespace mazewright
