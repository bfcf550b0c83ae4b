#include "generate/grids/SquareGrid.h"

#include <numeric>

namespace mazewright {
namespace {

/// Free of branches, so that the compiler handles many cells at once. `here` and `north` can be read from -1.
std::uint8_t layOutRow(const std::uint8_t* here, const std::uint8_t* north, const std::uint8_t* origins,
                       std::uint8_t* cells, int width, InitialWalls initialWalls)
{
    const std::uint8_t kept = initialWalls == InitialWalls::KeepWalls ? squareWallFlags : 0;
    const std::uint8_t added = initialWalls == InitialWalls::AllWalls ? squareWallFlags : 0;
    std::uint8_t seen = 0;
    for (int x = 0; x < width; ++x) {
        const auto isFixed = [&](std::uint8_t other) {
            return ((here[x] | other) & solidFlags) | (here[x] & other & Room);
        };
        const std::uint8_t fixed = (isFixed(north[x]) ? WallNorth : 0) | (isFixed(here[x - 1]) ? WallWest : 0) |
                                   (origins[x] & (KeptNorth | KeptWest));
        cells[x] = (here[x] & (kept | fixed)) | (added & ~fixed) | SquareGrid::keepFlagsOf(fixed) |
                   (here[x] & solidFlags ? CarvingGrid::Solid | CarvingGrid::Visited : 0);
        seen |= cells[x];
    }
    return seen;
}

} // namespace

SquareGrid::SquareGrid(const GeneratorContext& context, int level, InitialWalls initialWalls)
    : CarvingGrid(context, level),
      m_area(context.site.area),

      m_stride(m_area.width() + 2),
      m_offsets{1, m_stride, -1, -m_stride},
      m_cells(cellLimit()),
      m_drawsWalls(initialWalls != InitialWalls::AllWalls)
{
    constexpr std::uint8_t rim = Solid | Visited | KeepNorth | KeepWest;
    std::vector<std::uint8_t> north(m_stride, Masked);
    std::vector<std::uint8_t> here = north;
    std::vector<int> rowsWithCrossings;
    for (int y = 0; y < height(); ++y) {
        progress.throwIfCancelled();
        std::swap(north, here);
        const int mazeRow = mazeSize().rowOf({0, m_area.top + y, level});
        std::copy_n(context.maze.flagPlane().row(mazeRow) + m_area.left, width(), here.begin() + 1);
        const std::uint8_t* origins = context.maze.originPlane().row(mazeRow) + m_area.left;
        m_hasSolids |= (layOutRow(&here[1], &north[1], origins, row(y), width(), initialWalls) & Solid) != 0;
        row(y)[-1] = row(y)[width()] = rim;
        if (std::accumulate(here.begin(), here.end(), std::uint8_t(0), std::bit_or<std::uint8_t>()) & Crossing)
            rowsWithCrossings.push_back(m_area.top + y);
    }
    std::fill_n(row(-1) - 1, m_stride, rim);
    std::fill_n(row(height()) - 1, m_stride, rim);
    keepDrawnSolution(context.maze);
    for (const int y : rowsWithCrossings)
        keepCrossings(context.maze, y);
}

void SquareGrid::keepEdge(Edge edge, bool hasWall)
{
    if (edge.cell.z != level() || !m_area.contains(edge.cell))
        return;
    std::uint8_t& cell = row(edge.cell.y - m_area.top)[edge.cell.x - m_area.left];
    const unsigned wall = wallFlagOf(edge);
    cell = (cell & ~wall) | (hasWall ? wall : 0) | keepFlagsOf(wall);
}

void SquareGrid::keepDrawnSolution(const Maze& maze)
{
    const std::vector<Cell>& path = maze.fixtures().drawnSolution;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Edge edge = Edge::betweenCells(path[index - 1], path[index]);
        keepEdge(edge, maze.hasWall(edge)); // Only over a tunnel is there one.
    }
}

void SquareGrid::keepCrossings(const Maze& maze, int y)
{
    forEachCell({m_area.left, y, m_area.right, y + 1}, level(), [&](Cell cell) {
        for (const Direction side : sideDirections) {
            if (maze.has(cell, Crossing))
                keepEdge(Edge::of(cell, side), maze.hasWall(Edge::of(cell, side)));
        }
    });
}

void SquareGrid::writeTo(Maze& maze) const
{
    for (int y = 0; y < height(); ++y)
        maze.setGrownWalls({m_area.left, m_area.top + y, level()}, {row(y), std::size_t(width())});
}

CellIndex SquareGrid::indexInMaze(int cell) const
{
    return mazeSize().indexOf({m_area.left + cell % m_stride - 1, m_area.top + cell / m_stride - 1, level()});
}

std::vector<CarvingGrid::Region> SquareGrid::regions()
{
    if (!m_hasSolids) {
        const int x = random.below(width());
        return {{at(x, random.below(height())), width() * height()}};
    }
    std::vector<Region> found = findRegions(*this);
    for (int cell = 0; cell < cellLimit(); ++cell)
        m_cells[cell] = Byte(unsigned(m_cells[cell]) & ~unsigned(Marked));
    return found;
}

} // namespace mazewright
