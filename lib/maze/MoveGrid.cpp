#include "maze/MoveGrid.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace mazewright {

Moves passagesOf(const Maze& maze, Cell cell)
{
    Moves passages = 0;
    for (const Direction side : maze.size().sidesOf(cell))
        passages |= maze.isPassage(cell, side)   ? moveBit(side)
                    : maze.hasTunnel(cell, side) ? moveBit(tunnelTowards(side))
                                                 : 0;
    for (const Direction way : {Up, Down})
        passages |= Moves(maze.isPassage(cell, way)) << way;
    return passages;
}

MoveGrid::MoveGrid(const Maze& maze, Diagonals diagonals, Progress& progress)
    : m_size(maze.size()),
      m_moves(m_size.cellCount(), rowsAhead * m_size.width),
      m_largestWeight(maze.terrainPlane().largest() + 1),
      m_terrain(m_largestWeight > 1 ? m_size.cellCount() : 0)
{
    for (std::size_t direction = 0; direction < m_offsets.size(); ++direction)
        m_offsets[direction] = m_size.indexOf(directionSteps[direction]);

    const int width = m_size.width;
    const std::vector<std::uint8_t> outside(width, Masked);
    std::vector<Cell> rowsWithCrossings;
    for (int row = 0; row < m_size.rowCount(); ++row) {
        progress.throwIfCancelled();
        if (const Cell first = m_size.cellAt(row * width); !m_size.isSquare())
            addTiledMoves(maze, first, outside.data());
        else if (addSideMoves(maze, first, outside.data()) & Crossing)
            rowsWithCrossings.push_back(first);
        if (m_largestWeight > 1)
            std::copy_n(maze.terrainPlane().row(row), width, &m_terrain[row * width]);
    }

    if (m_offsetTables.size() == 1)
        m_offsets = m_offsetTables.front().of;
    m_hasFixedOffsets = m_offsetTables.size() <= 1;
    m_isWoven = !rowsWithCrossings.empty();
    m_isPlain = m_size.isSquare() && !m_isWoven;
    for (const Cell first : rowsWithCrossings)
        addTunnels(maze, first);

    std::vector<std::uint16_t> found(width);
    for (int row = 0; m_isPlain && diagonals != Diagonals::None && row < m_size.rowCount(); ++row) {
        progress.throwIfCancelled();
        addDiagonals(row, diagonals, found);
    }
}

// Free of branches, here and below, so that the compiler handles many cells at once.
std::uint8_t MoveGrid::addSideMoves(const Maze& maze, Cell first, const std::uint8_t* outside)
{
    const auto rowTowards = [&](Direction direction) {
        const Cell cell = neighbour(first, direction);
        return m_size.contains(cell) ? maze.flagPlane().row(m_size.rowOf(cell)) : outside;
    };
    const auto unless = [](int hindrance, Direction direction) { return hindrance ? 0 : moveBit(direction); };
    const std::uint8_t* here = rowTowards(Nowhere);
    const std::uint8_t* north = rowTowards(North);
    const std::uint8_t* south = rowTowards(South);
    const std::uint8_t* below = rowTowards(Down);
    std::uint16_t* moves = &m_moves[m_size.indexOf(first)];
    const int width = m_size.width;

    for (int x = 0; x < width; ++x) {
        moves[x] = std::uint16_t(unless(isBarred(here[x], north[x], WallNorth), North) |
                                 unless(isBarred(south[x], here[x], WallNorth), South) |
                                 unless(~here[x] & StairsUp, Up) | unless(~below[x] & StairsUp, Down));
    }
    const auto divided = [here](int x) { return isBarred(here[x], here[x - 1], WallWest); };
    for (int x = 1; x < width; ++x)
        moves[x] |= unless(divided(x), West);
    for (int x = 1; x < width; ++x)
        moves[x - 1] |= unless(divided(x), East);
    return std::accumulate(here, here + width, std::uint8_t(0), std::bit_or<std::uint8_t>());
}

void MoveGrid::addTiledMoves(const Maze& maze, Cell first, const std::uint8_t* outside)
{
    const std::uint8_t* cells = maze.flagPlane().row(m_size.rowOf(first));
    const std::uint8_t* under = first.z > 0 ? maze.flagPlane().row(m_size.rowOf(neighbour(first, Down))) : outside;
    forEachRun(m_size, first.y, first.z, [&](const CellRun& run) {
        const std::uint8_t* here = cells + run.first.x;
        std::uint16_t* moves = &m_moves[m_size.indexOf(run.first)];
        Steps<CellIndex> offsets;
        for (const Direction way : {Up, Down, Nowhere})
            offsets.set(way, m_offsets[way]);

        for (const Direction side : m_size.sidesOf(run.first)) {
            const Cell other = m_size.neighbour(run.first, side);
            if (!m_size.contains(other))
                continue;
            offsets.set(side, m_size.indexOf(other) - m_size.indexOf(run.first));
            const std::uint8_t* there = maze.flagPlane().row(m_size.rowOf(other)) + other.x;
            const std::uint8_t* owner = storesWall(side) ? here : there;
            const std::uint8_t* beyond = storesWall(side) ? there : here;
            const CellFlag wall = wallFlagOf(m_size.edgeOf(run.first, side));
            const auto bit = std::uint8_t(moveBit(side));
            run.forEachColumn([=](int x, std::uint8_t own) {
                moves[x] |= std::uint8_t(isBarred(owner[x], beyond[x], wall) ? 0 : bit & own);
            });
        }

        const int table = shareSteps(m_offsetTables, offsets);
        assert(table < 1 << (16 - Nowhere));
        const std::uint8_t* below = under + run.first.x;
        run.forEachColumn([=](int x, std::uint8_t own) {
            const auto stairs =
                std::uint16_t((here[x] & StairsUp ? moveBit(Up) : 0) | (below[x] & StairsUp ? moveBit(Down) : 0));
            moves[x] |= std::uint16_t(own ? table << Nowhere | stairs : 0);
        });
    });
}

void MoveGrid::addTunnels(const Maze& maze, Cell first)
{
    for (const Direction side : sideDirections)
        m_offsets[tunnelTowards(side)] = 2 * m_offsets[side];
    const std::uint8_t* cells = maze.flagPlane().row(m_size.rowOf(first));
    for (int x = 0; x < m_size.width; ++x) {
        if (!(cells[x] & Crossing))
            continue;
        const CellIndex crossing = m_size.indexOf(first) + x;
        forEachMove(sideMoves & ~Moves(m_moves[crossing]),
                    [&](Direction side) { m_moves[crossing - m_offsets[side]] |= moveBit(tunnelTowards(side)); });
    }
}

void MoveGrid::addDiagonals(int row, Diagonals diagonals, std::vector<std::uint16_t>& found)
{
    const int width = m_size.width;
    std::uint16_t* moves = &m_moves[row * width];
    const std::uint16_t onePathWillDo = diagonals == Diagonals::Cut;
    for (int x = 0; x < width; ++x) {
        const auto diagonal = [&](Direction result, Direction across, int dx, Direction along, int dy) {
            const std::uint16_t acrossFirst = (moves[x] >> across) & (moves[x + dx] >> along);
            const std::uint16_t alongFirst = (moves[x] >> along) & (moves[x + dy * width] >> across);
            return (((acrossFirst & alongFirst) | (onePathWillDo & (acrossFirst | alongFirst))) & 1) << result;
        };
        found[x] = std::uint16_t(diagonal(SouthEast, East, 1, South, 1) | diagonal(SouthWest, West, -1, South, 1) |
                                 diagonal(NorthWest, West, -1, North, -1) | diagonal(NorthEast, East, 1, North, -1));
    }
    for (int x = 0; x < width; ++x)
        moves[x] |= found[x];
}

} // namespace mazewright
