#include "generate/difficulty/Border.h"

namespace mazewright {

Border::Border(const Maze& maze, const MoveGrid& grid) : m_grid(grid), m_has(maze.size().cellCount())
{
    const Size size = maze.size();
    const auto countNeighbours = [&](Cell cell, auto counts) {
        return std::ranges::count_if(size.sidesOf(cell),
                                     [&](Direction side) { return counts(size.neighbour(cell, side)); });
    };
    const auto isOutside = [&](Cell cell) { return maze.has(cell, Masked); };
    const auto touches = [&](Cell cell) { return countNeighbours(cell, isOutside) > 0; };
    forEachCell(size, [&](Cell cell) {
        // Every second triangle of a border touches it only with a corner.
        if (maze.isFloor(cell) && (touches(cell) || (size.isTriangular() && countNeighbours(cell, touches) > 1))) {
            m_has[size.indexOf(cell)] = true;
            m_cells.push_back(size.indexOf(cell));
        }
    });
}

bool Border::isInLongCorridor(SwapTree::Link link) const
{
    constexpr int longest = 6;
    const CellIndex other = m_grid.step(link.cell, link.side);
    return has(link.cell) && has(other) &&
           cellsBeyond(link, longest) + cellsBeyond({other, opposite(link.side)}, longest) > longest;
}

int Border::cellsBeyond(SwapTree::Link link, int most) const
{
    const CellIndex cell = m_grid.step(link.cell, link.side);
    int count = 1;
    forEachMove(m_grid.moves(cell) & ~moveBit(opposite(link.side)), [&](Direction direction) {
        if (count < most && direction < Up && has(m_grid.step(cell, direction)))
            count += cellsBeyond({cell, direction}, most - count);
    });
    return count;
}

} // namespace mazewright
