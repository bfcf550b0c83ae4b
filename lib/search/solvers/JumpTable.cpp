#include "search/solvers/JumpTable.h"

namespace mazewright {

JumpTable::JumpTable(const MoveGrid& grid, bool hasDiagonals, Progress& progress)
    : m_sweeps(hasDiagonals ? 0xf0 : moveBit(East) | moveBit(West)), m_entries(grid.size().cellCount())
{
    // A jump builds on the next cell's, and a sweep on its rays: hence this order.
    using Directions = std::vector<Direction>;
    const Directions downwards = hasDiagonals ? Directions{North, East, West, NorthWest, NorthEast} : Directions{North};
    const Directions upwards = hasDiagonals ? Directions{South, SouthEast, SouthWest} : Directions{South, East, West};
    for (int row = 0; row < grid.size().rowCount(); ++row) {
        progress.throwIfCancelled();
        findTurns(grid, row);
        for (const Direction direction : downwards)
            fill(grid, row, direction);
    }
    for (int row = grid.size().rowCount() - 1; row >= 0; --row) {
        progress.throwIfCancelled();
        for (const Direction direction : upwards)
            fill(grid, row, direction);
    }
}

void JumpTable::findTurns(const MoveGrid& grid, int row)
{
    const int width = grid.size().width;
    for (CellIndex cell = row * width; cell < (row + 1) * width; ++cell) {
        unsigned turns = 0;
        for (const Direction ray : sideDirections) {
            const CellIndex before = grid.step(cell, opposite(ray));
            const auto isForced = [&](int side) {
                const Moves detour = grid.moves(before) >> side & grid.moves(grid.step(before, Direction(side))) >> ray;
                return grid.moves(cell) >> side & ~detour & 1;
            };
            turns |= (isForced((ray + 1) & 3) | isForced((ray + 3) & 3) << 1) << 2 * ray;
        }
        m_entries[cell].moves = std::uint16_t(grid.moves(cell));
        m_entries[cell].turns = turns;
    }
}

void JumpTable::fill(const MoveGrid& grid, int row, Direction direction)
{
    const int width = grid.size().width;
    const int offset = grid.step(0, direction);
    const bool sweeps = isSweep(direction);
    const auto [left, right] = raysOf(direction);
    for (int done = 0; done < width; ++done) {
        const CellIndex cell = row * width + (direction == East ? width - 1 - done : done);
        if (!grid.allows(cell, direction))
            continue;
        const Entry& next = m_entries[cell + offset];
        const bool stops = next.hasStairs() | (sweeps ? next.jumps[left].stops | next.jumps[right].stops
                                                      : (next.turns >> 2 * direction & 3) != 0);
        const Jump beyond = next.jumps[direction];
        m_entries[cell].jumps[direction] = {std::uint16_t(stops | beyond.stops),
                                            std::uint16_t((stops ? 0 : beyond.distance) + 1)};
    }
}

} // namespace mazewright
