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
    m_usedSides |= offsets.directions;
    auto table = std::find(m_tables.rbegin(), m_tables.rend(), offsets).base();
    if (table == m_tables.begin())
        table = m_tables.insert(m_tables.end(), offsets) + 1;
    const auto number = unsigned(table - 1 - m_tables.begin());
    assert(number < 1U << (16 - tableShift));

    const std::uint8_t* flags = maze.flagPlane().row(size().rowOf(run.first)) + run.first.x;
    Word* cells = &m_cells[first];
    const bool isInSite = run.first.y >= site.top && run.first.y < site.bottom;
    const int left = site.left - run.first.x;
    const int right = isInSite ? site.right - run.first.x : left;
    std::uint8_t solids = 0;
    run.forEachOffset([=, &solids](int x) {
        const std::uint8_t solid = (flags[x] & solidFlags) | std::uint8_t(x < left) | std::uint8_t(x >= right);
        cells[x] = Word(number << tableShift | (solid ? Solid | Visited : 0));
        solids |= solid;
    });
    m_hasSolids |= solids != 0;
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
        const std::uint8_t keepsAll = initialWalls == InitialWalls::KeepWalls;
        const std::uint8_t added = initialWalls == InitialWalls::AllWalls;
        const auto wallBit = std::uint16_t(wallBits[side]);
        const auto keepBit = std::uint16_t(keepBits[side]);
        Word* cells = &m_cells[first];
        const Word* others = &m_cells[step(first, side)];
        // In two passes, since the cells beyond may be these very ones.
        m_isFixed.resize(width());
        std::uint8_t* isFixed = m_isFixed.data();
        run.forEachOffset([=](int x) {
            isFixed[x] = ((unsigned(cells[x]) | unsigned(others[x])) & Solid) | (flags[x] & beyond[x] & Room) |
                         (origins[x] & wall);
        });
        run.forEachOffset([=](int x) {
            const std::uint8_t old = flags[x] & wall;
            const std::uint8_t stands = isFixed[x] | keepsAll ? old : added;
            cells[x] = Word(unsigned(cells[x]) | (stands ? wallBit : 0) | (isFixed[x] ? keepBit : 0));
        });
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
        const Cell other = size().neighbour(place, side);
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
