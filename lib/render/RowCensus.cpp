#include "render/RowCensus.h"

namespace mazewright {

void RowCensus::invalidate(Area area)
{
    area = area.intersected(m_size.area());
    for (int z = 0; z < m_size.levels; ++z) {
        for (int y = area.top; y < area.bottom; ++y)
            m_rows[m_size.rowOf({0, y, z})].isValid = false;
    }
}

bool RowCensus::hasMoreFlightsThan(const Maze& maze, int level, int count)
{
    const Size size = maze.size();
    const int end = std::min(level + 1, size.levels - 1) * size.height;
    for (int row = std::max(level - 1, 0) * size.height; row < end && count >= 0; ++row)
        count -= flightsIn(maze, row);
    return count < 0;
}

bool RowCensus::hasGrownWalls(const Maze& maze, int level)
{
    for (int y = 0; y < maze.size().height; ++y) {
        if (entry(maze, maze.size().rowOf({0, y, level})).hasGrownWalls)
            return true;
    }
    return false;
}

const RowCensus::Entry& RowCensus::entry(const Maze& maze, int row)
{
    if (maze.size() != m_size) {
        m_size = maze.size();
        m_rows.assign(m_size.rowCount(), {});
    }
    if (!m_rows[row].isValid) {
        const std::uint8_t* flags = maze.flagPlane().row(row);
        const std::uint8_t* origins = maze.originPlane().row(row);
        std::uint16_t flights = 0;
        std::uint8_t unkept = 0;
        for (int x = 0; x < m_size.width; ++x) {
            flights += (flags[x] & StairsUp) / StairsUp;
            unkept |= flags[x] & ~origins[x];
        }
        m_rows[row] = {flights, (unkept & wallFlags) != 0, true};
    }
    return m_rows[row];
}

} // namespace mazewright
