#include "search/JumpTable.h"

namespace mazewright {

JumpTable::JumpTable(const MoveGrid& grid, bool hasDiagonals, Progress& progress)
    : m_grid(grid), m_sweeps(hasDiagonals ? 0xf0 : moveBit(East) | moveBit(West)), m_entries(grid.size().cellCount())
{
    // Sweeps depend on rays.
    for (const bool sweeps : {false, true}) {
        for (int direction = East; direction <= (hasDiagonals ? NorthEast : North); ++direction) {
            if (isSweep(Direction(direction)) == sweeps)
                fill(Direction(direction), progress);
        }
    }
}

void JumpTable::fill(Direction direction, Progress& progress)
{
    const int count = m_grid.size().cellCount();
    const int offset = m_grid.step(0, direction);
    const bool sweeps = isSweep(direction);
    const auto [left, right] = raysOf(direction);
    // Against the direction, so that the next cell's entry is ready.
    for (int done = 0; done < count; ++done) {
        progress.pulse(done, 0);
        const CellIndex cell = offset > 0 ? count - 1 - done : done;
        if (!m_grid.allows(cell, direction))
            continue;
        const CellIndex next = cell + offset;
        const bool stops =
            (m_grid.moves(next) >= moveBit(Up)) ||
            (sweeps ? ((m_entries[next][left] | m_entries[next][right]) & 1) != 0 : forcedMoves(next, direction) != 0);
        m_entries[cell][direction] = stops ? 3 : m_entries[next][direction] + 2;
    }
}

} // namespace mazewright
