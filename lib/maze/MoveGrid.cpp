#include "maze/MoveGrid.h"

#include <algorithm>

namespace mazewright {

Moves passagesOf(const Maze& maze, Cell cell)
{
    Moves passages = 0;
    for (const Direction direction : passageDirections)
        passages |= Moves(maze.isPassage(cell, direction)) << direction;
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
    for (int row = 0; row < m_size.rowCount(); ++row) {
        progress.throwIfCancelled();
        addSideMoves(maze, m_size.cellAt(row * width), outside.data());
        if (m_largestWeight > 1)
            std::copy_n(maze.terrainPlane().row(row), width, &m_terrain[row * width]);
    }

    std::vector<std::uint16_t> found(width);
    for (int row = 0; diagonals != Diagonals::None && row < m_size.rowCount(); ++row) {
        progress.throwIfCancelled();
        addDiagonals(row, diagonals, found);
    }
}

// Free of branches, here and below, so that the compiler handles many cells at once.
void MoveGrid::addSideMoves(const Maze& maze, Cell first, const std::uint8_t* outside)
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
