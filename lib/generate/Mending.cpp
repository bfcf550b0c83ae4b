#include "generate/Mending.h"

#include "maze/DisjointSets.h"
#include "maze/Distances.h"

namespace mazewright {
namespace {

/// Each passage once, from its later cell.
constexpr Moves backwards = moveBit(West) | moveBit(North) | moveBit(Down);

struct Link
{
    CellIndex cell;
    Direction direction;
};

class Mender
{
public:
    explicit Mender(const Workshop& workshop)
        : m_workshop(workshop),
          m_maze(workshop.maze),
          m_size(m_maze.size()),
          m_grid(m_maze, Diagonals::None, workshop.progress),
          m_parts(m_size.cellCount()),
          m_kept(m_size.cellCount())
    {}

    void keep(CellIndex a, CellIndex b)
    {
        forEachMove(m_grid.moves(std::max(a, b)) & backwards, [&](Direction direction) {
            if (m_grid.step(std::max(a, b), direction) == std::min(a, b))
                m_kept[std::max(a, b)] |= moveBit(direction);
        });
    }

    void keepRoute()
    {
        const std::vector<Cell>& route = m_maze.fixtures().route;
        for (std::size_t at = 1; at < route.size(); ++at)
            keep(m_size.indexOf(route[at - 1]), m_size.indexOf(route[at]));
    }

    void keepShortestPaths()
    {
        if (!m_maze.start())
            return;
        const Distances distances(m_grid, m_size.indexOf(*m_maze.start()), m_workshop.progress);
        for (const Cell goal : std::span(m_maze.goals()).first(std::min<std::size_t>(m_maze.goals().size(), 16))) {
            const std::vector<CellIndex> path = distances.pathTo(m_grid, m_size.indexOf(goal));
            for (std::size_t at = 1; at < path.size(); ++at)
                keep(path[at - 1], path[at]);
        }
    }

    void acceptAll()
    {
        forEachPassage([this](Cell, Link link) { join(link); });
    }

    /// Whichever passage of a loop comes last is the one that is closed.
    void closeLoops(bool shuffles)
    {
        std::array<std::vector<Link>, 3> turns; // Kept ones, stairs, and ways into rooms or out of the site.
        std::vector<Link> plain;
        forEachPassage([&](Cell cell, Link link) {
            const Cell other = neighbour(cell, link.direction);
            const int inside = int(m_workshop.site.contains(cell)) + int(m_workshop.site.contains(other));
            const int rooms = link.direction == Down ? 0 : int(m_maze.has(cell, Room)) + int(m_maze.has(other, Room));
            if (inside == 0 || rooms == 2)
                join(link);
            else if (m_kept[link.cell] & moveBit(link.direction))
                turns[0].push_back(link);
            else if (link.direction == Down)
                turns[1].push_back(link);
            else
                (inside == 1 || rooms == 1 ? turns[2] : plain).push_back(link);
        });
        if (shuffles)
            m_workshop.random.shuffle(plain);
        m_workshop.random.shuffle(turns[2]);
        for (const std::vector<Link>* links : {turns.data(), &turns[1], &plain, &turns[2]}) {
            for (std::int64_t done = 0; const Link link : *links) {
                m_workshop.progress.pulse(++done, std::ssize(*links));
                if (!join(link))
                    m_workshop.setPassage(m_size.cellAt(link.cell), link.direction, false);
            }
        }
    }

    void joinParts(bool mayOpenWalls)
    {
        std::array<std::vector<Link>, 4> turns; // Walls, walls within rooms, stairs, and stairs under a marker.
        m_workshop.forEachCell([&](Cell cell) {
            for (const Direction direction : {East, South, West, North, Down}) {
                const Cell other = neighbour(cell, direction);
                const bool isOurs =
                    m_workshop.site.contains(other) ? backwards & moveBit(direction) : direction != Down;
                const CellIndex index = m_size.indexOf(cell);
                if (!isOurs || (direction != Down && !mayOpenWalls) || m_grid.allows(index, direction) ||
                    !m_maze.isFloor(cell) || !m_maze.isFloor(other) ||
                    m_parts.find(index) == m_parts.find(m_size.indexOf(other)))
                    continue;
                const bool isAwkward = direction == Down ? m_maze.isMarked(cell) || m_maze.isMarked(other)
                                                         : m_maze.has(cell, Room) && m_maze.has(other, Room);
                turns[2 * (direction == Down) + isAwkward].push_back({index, direction});
            }
        });
        for (std::vector<Link>& links : turns) {
            m_workshop.random.shuffle(links);
            for (std::int64_t done = 0; const Link link : links) {
                m_workshop.progress.pulse(++done, std::ssize(links));
                if (join(link))
                    m_workshop.setPassage(m_size.cellAt(link.cell), link.direction, true);
            }
        }
    }

    std::int64_t partCount() const { return m_partCount; }

private:
    template <class Visit>
    void forEachPassage(Visit visit)
    {
        forEachCell(m_size, [&](Cell cell) {
            const CellIndex index = m_size.indexOf(cell);
            m_workshop.progress.pulse(index, m_size.cellCount());
            m_partCount += m_maze.isFloor(cell);
            forEachMove(m_grid.moves(index) & backwards,
                        [&](Direction direction) { visit(cell, Link{index, direction}); });
        });
    }

    bool join(Link link)
    {
        const bool wereApart = m_parts.join(link.cell, m_grid.step(link.cell, link.direction));
        m_partCount -= wereApart;
        return wereApart;
    }

    const Workshop& m_workshop;
    const Maze& m_maze;
    Size m_size;
    MoveGrid m_grid; ///< As it was at first.
    DisjointSets m_parts;
    ZeroedArray<std::uint16_t> m_kept;
    std::int64_t m_partCount = 0;
};

template <class Repair>
void repairWhole(Maze& maze, Progress& progress, Repair repair)
{
    const GeneratorSetup setup;
    Random random(1);
    BuildLog log;
    const Workshop workshop{maze, Site::wholeOf(maze.size()), setup, random, log, progress};
    Mender mender(workshop);
    repair(mender);
}

} // namespace

std::int64_t makePerfect(const Workshop& workshop, bool mayOpenWalls)
{
    Mender mender(workshop);
    mender.keepRoute();
    mender.closeLoops(false);
    if (mender.partCount() > 1)
        mender.joinParts(mayOpenWalls);
    return mender.partCount();
}

void connectEverything(Maze& maze, Progress& progress)
{
    if (maze.flagPlane().usedBits() & solidFlags) {
        bridge(maze, Block, progress);
        bridge(maze, solidFlags, progress);
    }
    repairWhole(maze, progress, [](Mender& mender) {
        mender.acceptAll();
        mender.joinParts(true);
    });
}

void removeLoops(Maze& maze, Progress& progress)
{
    repairWhole(maze, progress, [](Mender& mender) {
        mender.keepShortestPaths();
        mender.closeLoops(true);
    });
}

} // namespace mazewright
