// The moves that are allowed from each cell, in a flat array: all that solvers and analysis know about walls.
#pragma once

#include "base/Progress.h"
#include "base/ZeroedArray.h"
#include "maze/Maze.h"
#include "maze/Rules.h"

#include "maze/tilings/CellRuns.h"

#include <bit>

namespace mazewright {

/// A bit for each Direction.
using Moves = unsigned;

constexpr Moves moveBit(Direction direction)
{
    return 1U << direction;
}

constexpr Moves sideMoves = moveBit(East) | moveBit(South) | moveBit(West) | moveBit(North);
constexpr Moves diagonalMoves = sideMoves << SouthEast;
/// One of each two opposites, by which each passage is met once.
constexpr Moves backwardMoves =
    moveBit(West) | moveBit(North) | moveBit(NorthWest) | moveBit(NorthEast) | moveBit(Down);

/// Clearing the lowest bit is quicker than counting them, which on any x86-64 is a call into a library.
constexpr bool hasAtMostOne(Moves moves)
{
    return (moves & (moves - 1)) == 0;
}

/// Of a cell's passages and flags. A room has no dead ends.
constexpr bool isDeadEnd(Moves passages, std::uint8_t flags = 0)
{
    return passages != 0 && hasAtMostOne(passages) && !(flags & Room);
}

/// What a MoveGrid without diagonals would say of one cell, for a maze that is changing.
Moves passagesOf(const Maze& maze, Cell cell);

template <class Visit>
void forEachMove(Moves moves, Visit visit)
{
    for (; moves; moves &= moves - 1)
        visit(Direction(std::countr_zero(moves)));
}

class MoveGrid
{
public:
    /// Only a plain grid has diagonals.
    MoveGrid(const Maze& maze, Diagonals diagonals, Progress& progress);

    Size size() const { return m_size; }
    /// Squares without crossings, where a neighbour is at the offset that its direction says.
    bool isPlain() const { return m_isPlain; }
    bool isWoven() const { return m_isWoven; }
    Moves moves(CellIndex cell) const { return m_moves[cell] & ((1U << Nowhere) - 1); }
    bool allows(CellIndex cell, Direction direction) const { return m_moves[cell] & moveBit(direction); }
    CellIndex step(CellIndex cell, Direction direction) const
    {
        if (m_hasFixedOffsets) [[likely]]
            return cell + m_offsets[direction];
        return cell + m_offsetTables[m_moves[cell] >> Nowhere].of[direction];
    }

    /// Opens or closes a side between two floor cells, in a grid without diagonals.
    void toggle(CellIndex cell, Direction side)
    {
        m_moves[cell] ^= moveBit(side);
        m_moves[step(cell, side)] ^= moveBit(opposite(side));
    }

    /// How many moves it counts as, which is two for a tunnel.
    int lengthOf(Direction direction) const { return m_isWoven && isDiagonal(direction) ? 2 : 1; }
    /// Before the weight of the cell entered.
    int costOf(Direction direction, const Rules& rules) const
    {
        return m_isPlain ? rules.costOf(direction) : lengthOf(direction) * rules.sideCost;
    }
    int dearestMove(const Rules& rules) const { return m_isPlain ? rules.dearestMove() : costOf(SouthEast, rules); }

    void prefetch(CellIndex cell) const { m_moves.prefetch(cell); }
    /// A search waits for memory whenever it enters a new row; this fetches the rows that it may enter next.
    void prefetchAround(CellIndex cell) const
    {
        m_moves.prefetch(cell + rowsAhead * m_size.width);
        m_moves.prefetch(cell - rowsAhead * m_size.width);
    }

    int largestWeight() const { return m_largestWeight; }
    int weight(CellIndex cell) const { return m_largestWeight > 1 ? m_terrain[cell] + 1 : 1; }

private:
    static constexpr int rowsAhead = 3;

    /// Returns all flags of the row.
    std::uint8_t addSideMoves(const Maze& maze, Cell first, const std::uint8_t* outside);
    void addTiledMoves(const Maze& maze, Cell first, const std::uint8_t* outside);
    void addTunnels(const Maze& maze, Cell first);
    void addDiagonals(int row, Diagonals diagonals, std::vector<std::uint16_t>& found);

    Size m_size;
    std::array<CellIndex, Nowhere + 1> m_offsets{};
    std::vector<Steps<CellIndex>> m_offsetTables; ///< Where offsets differ from cell to cell.
    ZeroedArray<std::uint16_t> m_moves;           ///< Above the moves, the number of the cell's table.
    bool m_hasFixedOffsets = true;
    bool m_isPlain = false;
    bool m_isWoven = false;
    int m_largestWeight;
    ZeroedArray<std::uint8_t> m_terrain;
};

} // namespace mazewright
