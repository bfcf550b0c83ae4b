#include "generate/grids/TiledGrid.h"

#include <cassert>

namespace mazewright {

namespace {

/// An odd number of cache lines keeps the cells of a column from crowding one another out of the cache. With half a
/// cell more, offset rows all have their neighbours at the same offsets.
int cellsInTwoRows(int width, bool hasOffsetRows)
{
    constexpr int cacheLine = 32;
    const int row = width < 16 * cacheLine ? width : ((width + cacheLine - 1) / cacheLine | 1) * cacheLine;
    return 2 * row + int(hasOffsetRows);
}

} // namespace

TiledGrid::Kind::Kind(const Steps<int>& steps) : offsets(steps)
{
    forEachMove(steps.directions, [this](Direction side) {
        int at = 0;
        while (at < neighbourCount && neighbours[at].first != offsets.of[side])
            ++at;
        neighbourCount = std::max(neighbourCount, at + 1);
        neighbours.at(at) = {offsets.of[side], neighbours.at(at).second | moveBit(side)};
    });
}

TiledGrid::TiledGrid(const GeneratorContext& context, int level, InitialWalls initialWalls)
    : CarvingGrid(context, level),
      m_twoRows(cellsInTwoRows(width() + 2 * rimWidth, tilingOf(size()).hasOffsetRows())),
      m_cells(cellLimit(), m_twoRows)
{
    std::fill_n(m_cells.data(), cellLimit(), Word(Solid | Visited | KeepNorth | KeepWest | keepThird));
    for (int y = 0; y < height(); ++y) {
        progress.throwIfCancelled();
        forEachRun(size(), y, level, [&](const CellRun& run) { layOutCells(context.maze, run, context.site.area); });
    }
    std::vector<Steps<int>> shared;
    for (const Kind& kind : m_kinds)
        shareSteps(shared, kind.offsets);
    m_isRegular = shared.size() == 1;
    if (m_isRegular)
        m_anyKind = Kind(shared.front());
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
    auto kind = std::ranges::find(m_kinds.rbegin(), m_kinds.rend(), offsets, &Kind::offsets).base();
    if (kind == m_kinds.begin())
        kind = m_kinds.emplace(m_kinds.end(), offsets) + 1;
    const auto number = unsigned(kind - 1 - m_kinds.begin());
    assert(number < 1U << (16 - kindShift));

    const std::uint8_t* flags = maze.flagPlane().row(size().rowOf(run.first)) + run.first.x;
    Word* cells = &m_cells[first];
    const bool isInSite = run.first.y >= site.top && run.first.y < site.bottom;
    const int left = site.left - run.first.x;
    const int right = isInSite ? site.right - run.first.x : left;
    const auto floor = std::uint16_t(number << kindShift);
    std::uint8_t solids = 0;
    run.forEachColumn([=, &solids](int x, std::uint8_t own) {
        const std::uint8_t solid = (flags[x] & solidFlags) | std::uint8_t(x < left) | std::uint8_t(x >= right);
        const auto before = std::uint16_t(cells[x]);
        cells[x] = Word(own ? floor | (solid ? Solid | Visited : 0) : before);
        solids |= solid & own;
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
        run.forEachColumn([=](int x, std::uint8_t) {
            isFixed[x] = ((unsigned(cells[x]) | unsigned(others[x])) & Solid) | (flags[x] & beyond[x] & Room) |
                         (origins[x] & wall);
        });
        run.forEachColumn([=](int x, std::uint8_t own) {
            const std::uint8_t old = flags[x] & wall;
            const std::uint8_t stands = isFixed[x] | keepsAll ? old : added;
            cells[x] = Word(unsigned(cells[x]) | (stands & own ? wallBit : 0) | (isFixed[x] & own ? keepBit : 0));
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
    const int y = (2 * cell + 1) / m_twoRows - 1;
    return size().indexOf({cell - at(0, y), y, level()});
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
    for (Word& cell : std::span(m_cells.data(), cellLimit()))
        cell = Word(unsigned(cell) & ~unsigned(Marked));
    return found;
}

} // namespace mazewright
