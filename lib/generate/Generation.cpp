#include "generate/Generation.h"

namespace mazewright {

void BuildStep::toggle(Maze& maze) const
{
    const int width = maze.size().width;
    maze.flagPlane().editRow(m_cell / width)[m_cell % width] ^= m_flag;
}

std::pair<Point, Point> BuildStep::stroke(Size size) const
{
    const Edge edge{size.cellAt(m_cell), m_flag == WallNorth ? North : West};
    const Point near{double(edge.cell.x), double(edge.cell.y)};
    const Point far{double(edge.farPost().x), double(edge.farPost().y)};
    return m_heading == East || m_heading == South ? std::pair(near, far) : std::pair(far, near);
}

} // namespace mazewright
