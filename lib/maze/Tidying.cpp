// The members of Maze that bring whole rows back under its rules.
#include "maze/Maze.h"
#include "maze/tilings/CellRuns.h"

#include <cassert>

namespace mazewright {
namespace {

/// A copy of one row of each plane. Its loops go through plain pointers, so that they handle many cells at once.
struct LooseRow
{
    std::vector<std::uint8_t> flags;
    std::vector<std::uint8_t> terrain;
    std::vector<std::uint8_t> origins;
    std::vector<std::uint8_t> allowed; ///< The walls and crossings that each cell may have.

    explicit LooseRow(int width) : flags(width), terrain(width), origins(width), allowed(width) {}

    void allowSquareEdges(const std::uint8_t* cells, const std::uint8_t* north, Area area)
    {
        constexpr std::uint8_t all = squareWallFlags | Crossing;
        std::uint8_t* edges = allowed.data();
        edges[0] = all & ~edgesAtMask(cells[0], north[0], Masked);
        for (int x = std::max(area.left, 1); x < area.right; ++x)
            edges[x] = all & ~edgesAtMask(cells[x], north[x], cells[x - 1]);
    }

    /// Returns every flag that it met.
    std::uint8_t dropStrays(const std::uint8_t* above, Area area)
    {
        const std::uint8_t* edges = allowed.data();
        std::uint8_t* here = flags.data();
        std::uint8_t* weights = terrain.data();
        std::uint8_t* made = origins.data();
        std::uint8_t seen = 0;
        for (int x = area.left; x < area.right; ++x) {
            const std::uint8_t cell = here[x];
            const std::uint8_t solid = cell & solidFlags ? 0xff : 0;
            const std::uint8_t stray = ((wallFlags | Crossing) & ~edges[x]) | (cell & Masked ? Block : 0) |
                                       (solid & (Room | StairsUp | Crossing)) | (above[x] & solidFlags ? StairsUp : 0);
            here[x] = cell & ~stray;
            seen |= cell;
            weights[x] = std::min<std::uint8_t>(weights[x], Maze::maxWeight - 1) & ~solid;
        }
        for (int x = area.left; x < area.right; ++x)
            made[x] &= (here[x] & (wallFlags | Block | StairsUp)) | unknownBitsOf(here[x] & made[x]) |
                       (weights[x] ? GrownTerrain : 0);
        return seen;
    }
};

} // namespace

void Maze::maskSkippedColumns(int y, int z)
{
    const int stride = tilingOf(m_size).strideOf(m_size, y);
    if (stride == 1)
        return;
    const int row = m_size.rowOf({0, y, z});
    std::vector<std::uint8_t> cells(m_size.width, Masked);
    for (int x = 0; x < m_size.width; x += stride)
        cells[x] = m_flags.row(row)[x];
    m_flags.setRow(row, cells);
}

void Maze::innerEdgesOfRow(int y, int z, std::span<std::uint8_t> edges) const
{
    std::ranges::fill(edges, 0);
    const std::uint8_t* cells = m_flags.row(m_size.rowOf({0, y, z}));
    forEachRun(m_size, y, z, [&](const CellRun& run) {
        for (const Direction side : m_size.sidesOf(run.first)) {
            const Cell other = m_size.neighbour(run.first, side);
            if (!storesWall(side) || !m_size.contains(other))
                continue;
            const std::uint8_t* here = cells + run.first.x;
            const std::uint8_t* beyond = m_flags.row(m_size.rowOf(other)) + other.x;
            std::uint8_t* inner = &edges[run.first.x];
            const std::uint8_t wall = wallFlagOf({run.first, side});
            run.forEachColumn(
                [=](int x, std::uint8_t own) { inner[x] |= (here[x] | beyond[x]) & Masked ? 0 : wall & own; });
        }
    });
}

void Maze::tidy(Area area)
{
    // A square's rules look north and west, so a change reaches one further east and south. On a ring it can reach
    // round.
    area = area.grown(1).intersected(m_size.area());
    const int width = m_size.width;
    if (!m_size.isSquare())
        area = {0, area.top, width, area.bottom};
    const std::vector<std::uint8_t> outside(width, Masked);
    LooseRow row(width);
    std::uint8_t seen = 0;

    for (int z = 0; z < m_size.levels; ++z) {
        for (int y = area.top; y < area.bottom; ++y) {
            const int number = m_size.rowOf({0, y, z});
            if (m_size.isSquare()) {
                row.allowSquareEdges(m_flags.row(number), y > 0 ? m_flags.row(number - 1) : outside.data(), area);
            } else {
                maskSkippedColumns(y, z);
                innerEdgesOfRow(y, z, row.allowed);
            }
            std::copy_n(m_flags.row(number), width, row.flags.begin());
            std::copy_n(m_terrain.row(number), width, row.terrain.begin());
            std::copy_n(m_origins.row(number), width, row.origins.begin());
            seen |= row.dropStrays(z + 1 < m_size.levels ? m_flags.row(number + m_size.height) : outside.data(), area);
            m_origins.setRow(number, row.origins);
            m_flags.setRow(number, row.flags);
            m_terrain.setRow(number, row.terrain);
        }
    }
    for (int z = 0; seen & Crossing && z < m_size.levels; ++z)
        forEachCell(area, z, [this](Cell cell) { dropBrokenCrossing(cell); });
    setFixtures(m_fixtures);
    assert(isSound({area, 0, m_size.levels}));
}

} // namespace mazewright
