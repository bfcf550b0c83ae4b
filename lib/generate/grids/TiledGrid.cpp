#include "generate/grids/TiledGrid.h"

#include <cassert>

namespace mazewright {

TiledGrid::TiledGrid(const GeneratorContext& context, int level, InitialWalls initialWalls)
    : CarvingGrid(context, level),
      m_stride(width() + 2 * rimWidth),
      m_cells(cellLimit(), Word(Solid | Visited | KeepNorth | KeepWest | keepThird))
{
    for (int y = 0; y < height(); ++y) {
        progress.throwIfCancelled();
        forEachRun(size(), y, level, [&](const CellRun& run) { layOutCells(context.maze, run, context.site.area); });
    }
    for (int y = 0; y < height(); ++y) {
        progress.throwIfCancelled();
        forEachRun(size(), y, level, [&](const CellRun& run) { layOutWalls(context.maze, run, initialWalls); });
    }
    keepDrawnSolution(context.maze);
}

void TiledGrid::layOutCells(const Maze& maze, const CellRun& run, Area site)
{
    const int first = at(run.first.x, run.first.y);
    Steps<int> offsets;
    for (const Direction side : size().sidesOf(run.first)) {
        const Cell other = size().neighbour(run.first, side);
        offsets.set(side, at(other.x, other.y) - first);
    }
    auto table = std::find(m_tables.rbegin(), m_tables.rend(), offsets).base();
    if (table == m_tables.begin())
        table = m_tables.insert(m_tables.end(), offsets) + 1;
    const auto number = unsigned(table - 1 - m_tables.begin());
    assert(number < 1U << (16 - tableShift));

    const std::uint8_t* flags = maze.flagPlane().row(size().rowOf(run.first)) + run.first.x;
    bool hasSolids = false;
    for (int x = 0; x < run.count * run.step; x += run.step) {
        const bool isSolid = flags[x] & solidFlags || !site.contains({run.first.x + x, run.first.y});
        m_cells[first + x] = Word(number << tableShift | (isSolid ? Solid | Visited : 0));
        hasSolids |= isSolid;
    }
    m_hasSolids |= hasSolids;
}

void TiledGrid::layOutWalls(const Maze& maze, const CellRun& run, InitialWalls initialWalls)
{
    const int first = at(run.first.x, run.first.y);
    const std::uint8_t* flags = maze.flagPlane().row(size().rowOf(run.first)) + run.first.x;
    const std::uint8_t* origins = maze.originPlane().row(size().rowOf(run.first)) + run.first.x;
    forEachMove(sides(first) & backwardMoves, [&](Direction side) {
        const Cell other = size().neighbour(run.first, side);
        const std::uint8_t* beyond =
            size().contains(other) ? maze.flagPlane().row(size().rowOf(other)) + other.x : flags;
        const CellFlag wall = wallFlagOf({run.first, side});
        const bool keepsWalls = initialWalls == InitialWalls::KeepWalls;
        const bool addsWalls = initialWalls == InitialWalls::AllWalls;
        Word* cells = &m_cells[first];
        const Word* others = &m_cells[step(first, side)];
        for (int x = 0, end = run.count * run.step, step = run.step; x < end; x += step) {
            const bool isFixed = ((unsigned(cells[x]) | unsigned(others[x])) & Solid) | (flags[x] & beyond[x] & Room) |
                                 (origins[x] & wall);
            const bool stands = isFixed || keepsWalls ? (flags[x] & wall) != 0 : addsWalls;
            cells[x] = Word(unsigned(cells[x]) | (stands ? wallBits[side] : 0) | (isFixed ? keepBits[side] : 0));
        }
    });
}

void TiledGrid::keepDrawnSolution(const Maze& maze)
{
    const std::vector<Cell>& path = maze.fixtures().drawnSolution;
    for (std::size_t index = 1; index < path.size() && path[index].z == level(); ++index) {
        const Edge edge = size().edgeOf(path[index], size().sideTowards(path[index], path[index - 1]));
        Word& cell = m_cells[at(edge.cell.x, edge.cell.y)];
        cell = Word((unsigned(cell) & ~wallBits[edge.side]) | keepBits[edge.side]);
    }
}

void TiledGrid::writeTo(Maze& maze) const
{
    std::vector<std::uint8_t> walls(width());
    for (int y = 0; y < height(); ++y) {
        std::transform(&m_cells[at(0, y)], &m_cells[at(width(), y)], walls.begin(), [](Word cell) {
            return (unsigned(cell) & squareWallFlags) | (unsigned(cell) & thirdWall ? WallNorthEast : 0);
        });
        maze.setGrownWalls({0, y, level()}, walls);
    }
}

CellIndex TiledGrid::indexInMaze(int cell) const
{
    return size().indexOf({cell % m_stride - rimWidth, cell / m_stride - 1, level()});
}

bool TiledGrid::reachesOutOf(Area area, Cell place) const
{
    // No neighbour is more than a row away, or further along one than the next cell of the row above.
    const int reach = tilingOf(size()).strideOf(size(), place.y - 1);
    if (area.contains({place.x - reach, place.y - 1}) && area.contains({place.x + reach, place.y + 1}))
        return false;
    return std::ranges::any_of(size().sidesOf(place), [&](Direction side) {
        const Cell other = placeBeyond(place, side);
        return size().area().contains(other) && !area.contains(other);
    });
}

std::vector<CarvingGrid::Region> TiledGrid::regions()
{
    if (!m_hasSolids) {
        const int y = random.below(height());
        return {{at(random.below(width()) & -tilingOf(size()).strideOf(size(), y), y), tileCount(size())}};
    }
    std::vector<Region> found = findRegions(*this);
    for (Word& cell : m_cells)
        cell = Word(unsigned(cell) & ~unsigned(Marked));
    return found;
}

} // namespace mazewright
