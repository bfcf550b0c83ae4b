// The moves that are allowed from each cell, in a flat array: all that solvers and analysis know about walls.
#pragma once

#include "base/Progress.h"
#include "base/ZeroedArray.h"
#include "maze/Maze.h"
#include "maze/Rules.h"

#include <bit>

namespace mazewright {

/// A bit for each Direction.
using Moves = unsigned;

constexpr Moves moveBit(Direction direction)
{
    return 1U << direction;
}

constexpr Moves sideMoves = moveBit(East) | moveBit(South) | moveBit(West) | moveBit(North);
/// Those to earlier cells, by which each passage is met once.
constexpr Moves backwardMoves = moveBit(West) | moveBit(North) | moveBit(Down);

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
    MoveGrid(const Maze& maze, Diagonals diagonals, Progress& progress);

    Size size() const { return m_size; }
    Moves moves(CellIndex cell) const { return m_moves[cell]; }
    bool allows(CellIndex cell, Direction direction) const { return m_moves[cell] & moveBit(direction); }
    CellIndex step(CellIndex cell, Direction direction) const { return cell + m_offsets[direction]; }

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

    void addSideMoves(const Maze& maze, Cell first, const std::uint8_t* outside);
    void addDiagonals(int row, Diagonals diagonals, std::vector<std::uint16_t>& found);

    Size m_size;
    std::array<CellIndex, Nowhere + 1> m_offsets{};
    ZeroedArray<std::uint16_t> m_moves;
    int m_largestWeight;
    ZeroedArray<std::uint8_t> m_terrain;
};

} // namespace mazewright
