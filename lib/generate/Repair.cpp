#include "generate/Repair.h"

#include "maze/DisjointSets.h"
#include "maze/analysis/Distances.h"

namespace mazewright {
namespace {

struct Link
{
    CellIndex cell;
    Direction direction;
};

class Repairer
{
public:
    /// Only a repair, which the user has asked for by name, may undo what was drawn.
    enum class Purpose { Generation, Repair };

    Repairer(const GeneratorContext& context, Purpose purpose)
        : m_context(context),
          m_purpose(purpose),
          m_maze(context.maze),
          m_size(m_maze.size()),
          m_grid(m_maze, Diagonals::None, context.progress),
          m_parts(m_size.cellCount()),
          m_kept(m_size.cellCount())
    {}

    void keep(CellIndex a, CellIndex b)
    {
        forEachMove(m_grid.moves(std::max(a, b)) & backwardMoves, [&](Direction direction) {
            if (m_grid.step(std::max(a, b), direction) == std::min(a, b))
                m_kept[std::max(a, b)] |= moveBit(direction);
        });
    }

    void keepDrawnSolution()
    {
        const std::vector<Cell>& path = m_maze.fixtures().drawnSolution;
        for (std::size_t at = 1; at < path.size(); ++at)
            keep(m_size.indexOf(path[at - 1]), m_size.indexOf(path[at]));
    }

    void keepShortestPaths()
    {
        if (!m_maze.start())
            return;
        const Distances distances(m_grid, m_size.indexOf(*m_maze.start()), m_context.progress);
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
    void closeLoops(const std::vector<bool>& isFinished)
    {
        enum Turn { Kept, DrawnStairs, Finished, GrownStairs, Plain, Entrance, TurnCount };
        std::array<std::vector<Link>, TurnCount> turns;
        forEachPassage([&](Cell cell, Link link) {
            const Cell other = neighbour(cell, link.direction);
            const int inside = int(m_context.site.contains(cell)) + int(m_context.site.contains(other));
            const int rooms = link.direction == Down ? 0 : int(m_maze.has(cell, Room)) + int(m_maze.has(other, Room));
            if (inside == 0 || rooms == 2)
                join(link);
            else if (m_kept[link.cell] & moveBit(link.direction))
                turns[Kept].push_back(link);
            else if (link.direction == Down)
                turns[m_maze.origins(other) & OriginFlag::GrownStairs ? GrownStairs : DrawnStairs].push_back(link);
            else if (inside == 1 || (rooms == 1 && !isFinished[cell.z]))
                turns[Entrance].push_back(link);
            else
                turns[isFinished[cell.z] ? Finished : Plain].push_back(link);
        });
        if (m_purpose == Purpose::Repair)
            m_context.random.shuffle(turns[Plain]);
        m_context.random.shuffle(turns[Entrance]);
        for (int turn = 0; turn < TurnCount; ++turn) {
            for (std::int64_t done = 0; const Link link : turns[turn]) {
                m_context.progress.pulse(++done, std::ssize(turns[turn]));
                if (join(link))
                    continue;
                if (turn <= DrawnStairs && m_purpose == Purpose::Generation)
                    m_hasLoop = true;
                else
                    m_context.setPassage(m_size.cellAt(link.cell), link.direction, false);
            }
        }
    }

    void joinParts(bool mayOpenWalls)
    {
        // Walls, walls drawn or within rooms, stairs, and stairs under a marker.
        std::array<std::vector<Link>, 4> turns;
        const auto mayOpen = [&](Edge wall) {
            return mayOpenWalls && (m_purpose == Purpose::Repair || !m_maze.isKept(wall));
        };
        m_context.forEachCell([&](Cell cell) {
            for (const Direction direction : {East, South, West, North, Down}) {
                const Cell other = neighbour(cell, direction);
                const bool isOurs =
                    m_context.site.contains(other) ? backwardMoves & moveBit(direction) : direction != Down;
                const CellIndex index = m_size.indexOf(cell);
                if (!isOurs || m_grid.allows(index, direction) ||
                    (direction != Down && !mayOpen(Edge::of(cell, direction))) || !m_maze.isFloor(cell) ||
                    !m_maze.isFloor(other) || m_parts.find(index) == m_parts.find(m_size.indexOf(other)))
                    continue;
                turns[2 * (direction == Down) + isAwkward(cell, direction)].push_back({index, direction});
            }
        });
        for (std::vector<Link>& links : turns) {
            m_context.random.shuffle(links);
            for (std::int64_t done = 0; const Link link : links) {
                m_context.progress.pulse(++done, std::ssize(links));
                if (join(link))
                    m_context.setPassage(m_size.cellAt(link.cell), link.direction, true);
            }
        }
    }

    Flaws flaws() const { return {m_partCount > 1, m_hasLoop}; }

private:
    /// Whether a new passage that way is to be avoided while there is another.
    bool isAwkward(Cell cell, Direction direction) const
    {
        const Cell other = neighbour(cell, direction);
        if (direction == Down)
            return m_maze.isMarked(cell) || m_maze.isMarked(other);
        return m_maze.isKept(Edge::of(cell, direction)) || (m_maze.has(cell, Room) && m_maze.has(other, Room));
    }

    template <class Visit>
    void forEachPassage(Visit visit)
    {
        forEachCell(m_size, [&](Cell cell) {
            const CellIndex index = m_size.indexOf(cell);
            m_context.progress.pulse(index, m_size.cellCount());
            m_partCount += m_maze.isFloor(cell);
            forEachMove(m_grid.moves(index) & backwardMoves,
                        [&](Direction direction) { visit(cell, Link{index, direction}); });
        });
    }

    bool join(Link link)
    {
        const bool wereApart = m_parts.join(link.cell, m_grid.step(link.cell, link.direction));
        m_partCount -= wereApart;
        return wereApart;
    }

    const GeneratorContext& m_context;
    Purpose m_purpose;
    const Maze& m_maze;
    Size m_size;
    MoveGrid m_grid; ///< As it was at first.
    DisjointSets m_parts;
    ZeroedArray<std::uint16_t> m_kept;
    std::int64_t m_partCount = 0;
    bool m_hasLoop = false;
};

template <class Repair>
void repairWhole(Maze& maze, Progress& progress, Repair repair)
{
    const GeneratorSetup setup;
    Random random(1);
    BuildLog log;
    const GeneratorContext context{maze, Site::wholeOf(maze.size()), setup, random, log, progress};
    Repairer repairer(context, Repairer::Purpose::Repair);
    repair(repairer);
}

} // namespace

Flaws makePerfect(const GeneratorContext& context, bool mayOpenWalls, const std::vector<bool>& isFinished)
{
    Repairer repairer(context, Repairer::Purpose::Generation);
    repairer.keepDrawnSolution();
    repairer.closeLoops(isFinished);
    if (repairer.flaws().isInParts)
        repairer.joinParts(mayOpenWalls);
    return repairer.flaws();
}

void connectEverything(Maze& maze, Progress& progress)
{
    if (maze.flagPlane().usedBits() & solidFlags) {
        bridge(maze, Block, progress);
        bridge(maze, solidFlags, progress);
    }
    repairWhole(maze, progress, [](Repairer& repairer) {
        repairer.acceptAll();
        repairer.joinParts(true);
    });
}

void removeLoops(Maze& maze, Progress& progress)
{
    repairWhole(maze, progress, [&](Repairer& repairer) {
        repairer.keepShortestPaths();
        repairer.closeLoops(std::vector<bool>(maze.size().levels));
    });
}

} // namespace mazewright
