#include "generate/Generation.h"

#include "maze/tilings/Posts.h"

#include <random>

namespace mazewright {

std::uint64_t GeneratorSetup::freshSeed()
{
    return std::random_device()() % 1'000'000;
}

void BuildStep::toggle(Maze& maze) const
{
    maze.toggleGrown(m_cell, m_flag);
}

BuildStep BuildStep::across(Size size, Cell cell, Direction direction)
{
    if (direction >= Up)
        return {size.indexOf(std::min(cell, neighbour(cell, direction))), StairsUp};
    const Edge edge = size.edgeOf(cell, direction);
    return {size.indexOf(edge.cell), wallFlagOf(edge), through(direction)};
}

Curve BuildStep::stroke(Size size) const
{
    const Cell cell = size.cellAt(m_cell);
    if (m_pen == Pen::Still)
        return {size.centreOf(cell), size.centreOf(cell)};
    const HalfEdge wall{cell, *std::ranges::find_if(size.sidesOf(cell), [&](Direction side) {
                            return storesWall(side) && wallFlagOf({cell, side}) == m_flag;
                        })};
    const HalfEdge back = reversed(size, wall);
    if (m_pen == Pen::Clockwise || m_pen == Pen::Anticlockwise)
        return curveOf(size, m_pen == Pen::Clockwise ? wall : back);
    return m_pen == Pen::IntoCell ? tilingOf(size).trackOf(size, back.cell, cell)
                                  : tilingOf(size).trackOf(size, cell, back.cell);
}

} // namespace mazewright
