#include "generate/Generation.h"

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
    const Edge edge = Edge::of(cell, direction);
    return {size.indexOf(edge.cell), wallFlagOf(edge), direction};
}

std::pair<Point, Point> BuildStep::stroke(Size size) const
{
    const Edge edge{size.cellAt(m_cell), m_flag == WallNorth ? North : West};
    if (m_heading == Nowhere)
        return {centreOf(edge.cell), centreOf(edge.cell)};
    const bool goesThrough = m_heading % 2 == edge.side % 2;
    const Point near = goesThrough ? centreOf(edge.otherCell()) : Point{double(edge.cell.x), double(edge.cell.y)};
    const Point far = goesThrough ? centreOf(edge.cell) : Point{double(edge.farPost().x), double(edge.farPost().y)};
    return m_heading == East || m_heading == South ? std::pair(near, far) : std::pair(far, near);
}

} // namespace mazewright
