#include "generate/CarvingGrid.h"

#include "maze/BreadthFirstSearch.h"

namespace mazewright {
namespace {

/// Free of branches, so that the compiler handles many cells at once. `here` and `north` can be read from -1.
std::uint8_t layOutRow(const std::uint8_t* here, const std::uint8_t* north, const std::uint8_t* origins,
                       std::uint8_t* cells, int width, InitialWalls initialWalls)
{
    const std::uint8_t kept = initialWalls == InitialWalls::KeepWalls ? wallFlags : 0;
    const std::uint8_t added = initialWalls == InitialWalls::AllWalls ? wallFlags : 0;
    std::uint8_t seen = 0;
    for (int x = 0; x < width; ++x) {
        const auto isFixed = [&](std::uint8_t other) {
            return ((here[x] | other) & solidFlags) | (here[x] & other & Room);
        };
        const std::uint8_t fixed = (isFixed(north[x]) ? WallNorth : 0) | (isFixed(here[x - 1]) ? WallWest : 0) |
                                   (origins[x] & (KeptNorth | KeptWest));
        cells[x] = (here[x] & (kept | fixed)) | (added & ~fixed) | CarvingGrid::keepFlagsOf(fixed) |
                   (here[x] & solidFlags ? CarvingGrid::Solid | CarvingGrid::Visited : 0);
        seen |= cells[x];
    }
    return seen;
}

} // namespace

CarvingGrid::CarvingGrid(const GeneratorContext& context, int level, InitialWalls initialWalls)
    : setup(context.setup),
      random(context.random.next()),
      progress(context.progress),
      m_log(context.log),
      m_mazeSize(context.maze.size()),
      m_area(context.site.area),
      m_level(level),
      m_stride(m_area.width() + 2),
      m_offsets{1, m_stride, -1, -m_stride},
      m_cells(cellLimit()),
      m_drawsWalls(initialWalls != InitialWalls::AllWalls)
{
    constexpr std::uint8_t rim = Solid | Visited | KeepNorth | KeepWest;
    std::vector<std::uint8_t> north(m_stride, Masked);
    std::vector<std::uint8_t> here = north;
    for (int y = 0; y < height(); ++y) {
        progress.throwIfCancelled();
        std::swap(north, here);
        const int mazeRow = m_mazeSize.rowOf({0, m_area.top + y, level});
        std::copy_n(context.maze.flagPlane().row(mazeRow) + m_area.left, width(), here.begin() + 1);
        const std::uint8_t* origins = context.maze.originPlane().row(mazeRow) + m_area.left;
        m_hasSolids |= (layOutRow(&here[1], &north[1], origins, row(y), width(), initialWalls) & Solid) != 0;
        row(y)[-1] = row(y)[width()] = rim;
    }
    std::fill_n(row(-1) - 1, m_stride, rim);
    std::fill_n(row(height()) - 1, m_stride, rim);
    keepDrawnSolution(context.maze);
}

void CarvingGrid::keepDrawnSolution(const Maze& maze)
{
    const std::vector<Cell>& path = maze.fixtures().drawnSolution;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Edge edge = Edge::betweenCells(path[index - 1], path[index]);
        if (edge.cell.z == m_level && m_area.contains(edge.cell)) {
            std::uint8_t& cell = row(edge.cell.y - m_area.top)[edge.cell.x - m_area.left];
            cell = edge.side == North ? (cell & ~WallNorth) | KeepNorth : (cell & ~WallWest) | KeepWest;
        }
    }
}

void CarvingGrid::writeTo(Maze& maze) const
{
    for (int y = 0; y < height(); ++y)
        maze.setGrownWalls({m_area.left, m_area.top + y, m_level}, {row(y), std::size_t(width())});
}

CellIndex CarvingGrid::indexInMaze(int cell) const
{
    return m_mazeSize.indexOf({m_area.left + cell % m_stride - 1, m_area.top + cell / m_stride - 1, m_level});
}

std::vector<CarvingGrid::Region> CarvingGrid::regions()
{
    if (!m_hasSolids) {
        const int x = random.below(width());
        return {{at(x, random.below(height())), width() * height()}};
    }
    std::vector<Region> found;
    std::vector<int> cells;
    BreadthFirstSearch<int> search(progress, cellLimit());
    const auto reach = [&](int cell) {
        set(cell, Marked);
        search.enqueue(cell);
    };
    for (int first = 0; first < cellLimit(); ++first) {
        if (has(first, Solid) || has(first, Marked))
            continue;
        cells.clear();
        reach(first);
        search.run([&](int cell) {
            cells.push_back(cell);
            forEachMove(sidesWithout(cell, Solid | Marked), [&](Direction side) { reach(step(cell, side)); });
        });
        found.push_back({cells[random.below(cells.size())], int(cells.size())});
    }
    for (int cell = 0; cell < cellLimit(); ++cell)
        m_cells[cell] = Byte(unsigned(m_cells[cell]) & ~unsigned(Marked));
    return found;
}

} // namespace mazewright
