// How far a jump point search can go from each cell before anything new can happen.
//
// Of all equally good paths the search follows only those that *sweep* before they go *straight*. With diagonals, a
// sweep is diagonal and sends out rays along its two sides; without, it runs east or west and sends them north and
// south. A ray stops at a jump point: a cell with stairs, or with a side exit that no sweep could have reached as
// cheaply.
#pragma once

#include "maze/MoveGrid.h"

namespace mazewright {

class JumpTable
{
public:
    struct Jump
    {
        int distance;
        bool stops; ///< At something of interest, and not merely at a wall.
    };

    /// The table takes 16 bytes a cell.
    static constexpr int maxCells = 1 << 26;

    JumpTable(const MoveGrid& grid, bool hasDiagonals, Progress& progress);

    bool isSweep(Direction direction) const { return m_sweeps & moveBit(direction); }
    static std::array<Direction, 2> raysOf(Direction sweep)
    {
        return isDiagonal(sweep) ? std::array{Direction(sweep - SouthEast), Direction((sweep - SouthEast + 1) % 4)}
                                 : std::array{South, North};
    }

    /// The exits of a cell that a ray has entered which are worth taking, besides straight on.
    Moves forcedMoves(CellIndex cell, Direction ray) const
    {
        const CellIndex before = m_grid.step(cell, opposite(ray));
        const auto forced = [&](int side, int diagonal) {
            const Moves detour =
                m_grid.moves(before) >> side & m_grid.moves(m_grid.step(before, Direction(side))) >> ray;
            return (m_grid.moves(cell) >> side & ~detour & 1) * (1U << side | 1U << (SouthEast + diagonal));
        };
        return forced((ray + 1) & 3, ray) | forced((ray + 3) & 3, (ray + 3) & 3);
    }

    /// A ray stops at a jump point, and a sweep at stairs or where one of its rays does.
    Jump jump(CellIndex cell, Direction direction) const
    {
        const int entry = m_entries[cell][direction];
        return {entry >> 1, (entry & 1) != 0};
    }

private:
    void fill(Direction direction, Progress& progress);

    const MoveGrid& m_grid;
    Moves m_sweeps;
    ZeroedArray<std::array<std::uint16_t, 8>> m_entries; ///< Twice the distance, plus one if it stops.
};

} // namespace mazewright
