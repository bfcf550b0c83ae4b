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
        forEachMove(m_grid.moves(a), [&](Direction direction) {
            if (m_grid.step(a, direction) == b)
                keep({a, direction});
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
    void closeLoops(const std::vector<bool>& isFinished, bool weaves = false)
    {
        std::array<std::vector<Link>, TurnCount> turns;
        forEachPassage([&](Cell cell, Link link) {
            if (const std::optional<Turn> turn = turnOf(cell, link, isFinished[cell.z]))
                turns[*turn].push_back(link);
            else
                join(link);
        });
        if (m_purpose == Purpose::Repair || weaves)
            m_context.random.shuffle(turns[Plain]);
        m_context.random.shuffle(turns[Entrance]);
        for (int turn = 0; turn < TurnCount; ++turn) {
            if (turn == Plain && weaves)
                addCrossings(isFinished);
            for (std::int64_t done = 0; const Link link : turns[turn]) {
                m_context.progress.pulse(++done, std::ssize(turns[turn]));
                const Cell cell = m_size.cellAt(link.cell);
                const bool hasCavedIn = isTunnel(link) && !m_maze.hasTunnel(cell, sideOfTunnel(link.direction));
                if (hasCavedIn || (turn >= Plain && isKept(link)) || join(link))
                    continue;
                if (turn <= Tunnel && m_purpose == Purpose::Generation)
                    m_hasLoop = true;
                else if (isTunnel(link))
                    m_context.setCrossing(neighbour(cell, sideOfTunnel(link.direction)), false);
                else
                    m_context.setPassage(cell, link.direction, false);
            }
        }
    }

    void joinParts(bool mayOpenWalls)
    {
        // Walls, walls drawn or within rooms, stairs, and stairs under a marker.
        std::array<std::vector<Link>, 4> turns;
        const auto mayOpen = [&](Edge wall) {
            const bool holdsBridge = (m_maze.flags(wall.cell) | m_maze.flags(m_size.beyond(wall))) & Crossing;
            return mayOpenWalls && !holdsBridge && (m_purpose == Purpose::Repair || !m_maze.isKept(wall));
        };
        m_context.forEachCell([&](Cell cell) {
            const auto consider = [&](Direction direction) {
                const Cell other = m_size.neighbour(cell, direction);
                const bool isOurs =
                    m_context.site.contains(other) ? backwardMoves & moveBit(direction) : direction != Down;
                const CellIndex index = m_size.indexOf(cell);
                if (!isOurs || m_grid.allows(index, direction) ||
                    (direction != Down && !mayOpen(m_size.edgeOf(cell, direction))) || !m_maze.isFloor(cell) ||
                    !m_maze.isFloor(other) || m_parts.find(index) == m_parts.find(m_size.indexOf(other)))
                    return;
                turns[2 * (direction == Down) + isAwkward(cell, direction)].push_back({index, direction});
            };
            std::ranges::for_each(m_size.sidesOf(cell), consider);
            consider(Down);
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
    enum Turn { Kept, DrawnStairs, Tunnel, Finished, GrownStairs, Plain, Entrance, TurnCount };

    /// None for a passage that is outside the site or within a room.
    std::optional<Turn> turnOf(Cell cell, Link link, bool isFinished) const
    {
        const Cell other =
            m_size.isSquare() && !isTunnel(link) ? neighbour(cell, link.direction) : m_size.cellAt(endOf(link));
        const int inside = int(m_context.site.contains(cell)) + int(m_context.site.contains(other));
        const int rooms = link.direction == Down ? 0 : int(m_maze.has(cell, Room)) + int(m_maze.has(other, Room));
        if (inside == 0 || (rooms == 2 && !isTunnel(link)))
            return std::nullopt;
        if (isKept(link) ||
            (m_grid.isWoven() && link.direction != Down && (m_maze.flags(cell) | m_maze.flags(other)) & Crossing))
            return Kept;
        if (isTunnel(link))
            return Tunnel;
        if (link.direction == Down)
            return m_maze.origins(other) & OriginFlag::GrownStairs ? GrownStairs : DrawnStairs;
        if (inside == 1 || (rooms == 1 && !isFinished))
            return Entrance;
        return isFinished ? Finished : Plain;
    }

    CellIndex endOf(Link link) const { return m_grid.step(link.cell, link.direction); }
    bool isTunnel(Link link) const { return m_grid.lengthOf(link.direction) == 2; }
    bool isKept(Link link) const { return m_kept[link.cell] & moveBit(link.direction); }
    void keep(Link link)
    {
        m_kept[link.cell] |= moveBit(link.direction);
        m_kept[endOf(link)] |= moveBit(opposite(link.direction));
    }

    /// A crossing's corridor and its tunnel are joined before the plain passages, of which some then have to close.
    void addCrossings(const std::vector<bool>& isFinished)
    {
        std::vector<Cell> cells;
        m_context.forEachCell([&](Cell cell) {
            const Moves moves = m_grid.moves(m_size.indexOf(cell));
            const bool isStraight =
                moves == (moveBit(East) | moveBit(West)) || moves == (moveBit(North) | moveBit(South));
            if (isStraight && !isFinished[cell.z] && m_context.random.chance(m_context.setup.weave))
                cells.push_back(cell);
        });
        m_context.random.shuffle(cells);

        for (std::int64_t done = 0; const Cell cell : cells) {
            m_context.progress.pulse(++done, std::ssize(cells));
            const CellIndex index = m_size.indexOf(cell);
            const Direction along = m_grid.allows(index, East) ? East : South;
            const Direction across = along == East ? South : East;
            const auto isFree = [&](Direction side) {
                const Cell other = neighbour(cell, side);
                return m_context.site.contains(other) && !m_maze.has(other, Room) &&
                       !m_maze.isKept(Edge::of(cell, side));
            };
            const auto secure = [&](Direction side) {
                const bool isSecure = isKept({index, side}) || join({index, side});
                if (isSecure)
                    keep({index, side});
                return isSecure;
            };
            if (m_maze.flags(cell) & (Room | Crossing) || m_maze.isMarked(cell) || !m_maze.canCross(cell) ||
                !std::ranges::all_of(sideDirections, isFree) || !secure(along) || !secure(opposite(along)))
                continue;
            if (m_parts.join(m_grid.step(index, across), m_grid.step(index, opposite(across))))
                m_context.setCrossing(cell, true);
        }
    }

    /// Whether a new passage that way is to be avoided while there is another.
    bool isAwkward(Cell cell, Direction direction) const
    {
        const Cell other = m_size.neighbour(cell, direction);
        if (direction == Down)
            return m_maze.isMarked(cell) || m_maze.isMarked(other);
        return m_maze.isKept(m_size.edgeOf(cell, direction)) || (m_maze.has(cell, Room) && m_maze.has(other, Room));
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
        const bool wereApart = m_parts.join(link.cell, endOf(link));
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

void weave(const GeneratorContext& context, const std::vector<bool>& isFinished)
{
    Repairer repairer(context, Repairer::Purpose::Generation);
    repairer.keepDrawnSolution();
    repairer.closeLoops(isFinished, true);
}

void connectEverything(Maze& maze, Progress& progress)
{
    if (maze.usedFlags() & solidFlags) {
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
