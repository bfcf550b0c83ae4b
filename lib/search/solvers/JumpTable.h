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
    /// A ray stops at a jump point, and a sweep at stairs or where one of its rays does.
    struct Jump
    {
        std::uint16_t stops : 1; ///< At something of interest, and not merely at a wall.
        std::uint16_t distance : 15;
    };

    /// Jumps land far apart, so the search keeps its notes here too: one fetch from memory brings all about a cell.
    struct alignas(32) Entry
    {
        std::array<Jump, 8> jumps;
        std::uint16_t moves;
        std::uint16_t turns : 8; ///< For a ray that enters from each side, whether to turn right, and whether left.

        std::uint16_t arrival : 7;
        std::uint16_t isClosed : 1;
        CellIndex parent;
        std::uint64_t slack; ///< The complement of the cost, so that fresh memory means "not reached".

        bool hasStairs() const { return moves >= moveBit(Up); }
        /// The exits that a ray entering here must take besides straight on.
        Moves forcedMoves(Direction ray) const
        {
            const int left = (ray + 3) & 3;
            return (turns >> 2 * ray & 1) * (1U << ((ray + 1) & 3) | 1U << (SouthEast + ray)) |
                   (turns >> (2 * ray + 1) & 1) * (1U << left | 1U << (SouthEast + left));
        }
    };

    static constexpr int maxCells = 1 << 26;

    JumpTable(const MoveGrid& grid, bool hasDiagonals, Progress& progress);

    Moves sweeps() const { return m_sweeps; }
    bool isSweep(Direction direction) const { return m_sweeps & moveBit(direction); }
    static std::array<Direction, 2> raysOf(Direction sweep)
    {
        return isDiagonal(sweep) ? std::array{Direction(sweep - SouthEast), Direction((sweep - SouthEast + 1) % 4)}
                                 : std::array{South, North};
    }

    Entry& operator[](CellIndex cell) { return m_entries[cell]; }
    const Entry& operator[](CellIndex cell) const { return m_entries[cell]; }

private:
    void findTurns(const MoveGrid& grid, int row);
    void fill(const MoveGrid& grid, int row, Direction direction);

    Moves m_sweeps;
    ZeroedArray<Entry> m_entries;
};

} // namespace mazewright
