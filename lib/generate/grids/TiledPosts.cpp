#include "generate/grids/TiledPosts.h"

#include <cassert>

namespace mazewright {

namespace {

/// Of the ways that leave a post, the one by whose cell the post is kept. It is the same from whichever it is sought.
HalfEdge keeperOf(Size size, HalfEdge post)
{
    HalfEdge keeper = post;
    forEachWayFrom(size, post, [&](HalfEdge way) { keeper = way.side < keeper.side ? way : keeper; });
    return keeper;
}

/// Where two kinds of post have different keepers, each cell keeps one of both.
int postsPerCellOf(Size size)
{
    const Cell cell{0, size.height - 1};
    const std::span<const Direction> sides = size.sidesOf(cell);
    const auto keptBy = [&](Direction side) { return keeperOf(size, {cell, side}).side; };
    return keptBy(sides[0]) == keptBy(sides[1]) ? 1 : 2;
}

} // namespace

TiledPosts::TiledPosts(TiledGrid& grid)
    : m_grid(grid),
      m_postsPerCell(postsPerCellOf(grid.size())),
      m_twoRows(grid.at(0, 1) - grid.at(0, -1)),
      m_posts(limit(), m_postsPerCell * m_twoRows)
{
    // The first table fits no post, so that it is never shared.
    m_tables.emplace_back().set(Nowhere, {1, 1});
    const Size size = grid.size();
    const Tiling& tiling = tilingOf(size);
    std::array<std::vector<EdgeRun>, 2> byParity;
    for (int y = 0; y < size.height; ++y) {
        grid.progress.throwIfCancelled();
        const bool repeats =
            y >= 4 && y + 2 < size.height && tiling.strideOf(size, y - 4) == tiling.strideOf(size, y + 2);
        if (!repeats)
            byParity[y % 2] = edgesOfRow(y);
        for (const EdgeRun& edges : byParity[y % 2])
            survey(edges, y);
    }
    m_isRegular = m_tables.size() == 2;
    m_anyWays = m_tables.back();
    m_isRooted.resize(m_hasRooms ? limit() : 0);
}

int TiledPosts::numberOf(HalfEdge post) const
{
    const HalfEdge keeper = keeperOf(m_grid.size(), post);
    return m_postsPerCell * cellOf(keeper.cell) + int(m_postsPerCell == 2 && keeper.side != East);
}

std::vector<TiledPosts::EdgeRun> TiledPosts::edgesOfRow(int y)
{
    const Size size = m_grid.size();
    std::vector<EdgeRun> edges;
    forEachRun(size, y, 0, [&](const CellRun& run) {
        const int origin = m_postsPerCell * cellOf(run.first);
        for (const Direction side : size.sidesOf(run.first)) {
            const HalfEdge forth{run.first, side};
            const HalfEdge back = reversed(size, forth);
            const bool isBorder = !size.contains(back.cell);
            if (isBorder)
                m_onBorder = numberOf(forth);
            if (isBorder || storesWall(side))
                edges.push_back({run,
                                 side,
                                 {numberOf(forth) - origin, numberOf(back) - origin},
                                 {tableFor(forth), tableFor(back)}});
        }
    });
    return edges;
}

std::uint8_t TiledPosts::tableFor(HalfEdge post)
{
    const Size size = m_grid.size();
    const int first = numberOf(post);
    Steps<Way> ways;
    ways.set(Nowhere, {});
    forEachWayFrom(size, post, [&](HalfEdge other) {
        ways.set(other.side, {numberOf(following(size, other)) - first,
                              cellOf(size.edgeOf(other.cell, other.side).cell) - first / m_postsPerCell});
    });
    const int table = shareSteps(m_tables, ways);
    assert(table < 256);
    return std::uint8_t(table);
}

void TiledPosts::survey(const EdgeRun& edges, int y)
{
    const int cell = m_grid.at(edges.cells.first.x, y);
    m_states.resize(m_grid.width());
    std::uint8_t* states = m_states.data();
    std::uint8_t seen = 0;
    edges.cells.forEachOffset(
        [&seen, states, stateAt = m_grid.edgesFrom(cell, edges.side)](int x) { seen |= states[x] = stateAt(x); });
    m_hasRooms |= (seen & CarvingGrid::KeepNorth) != 0;

    for (const int end : {0, 1}) {
        const auto bit = std::uint8_t(moveBit(end == 0 ? edges.side : opposite(edges.side)));
        const std::uint8_t table = edges.tables[end];
        Post* posts = &m_posts[m_postsPerCell * cell + edges.posts[end]];
        const auto add = [posts, apart = m_postsPerCell](int x, Post more) {
            constexpr auto allButTable = std::bit_cast<std::uint32_t>(Post{0xff, 0xff, 0xff, 0});
            Post& post = posts[x * apart];
            post = std::bit_cast<Post>((std::bit_cast<std::uint32_t>(post) & allButTable) |
                                       std::bit_cast<std::uint32_t>(more));
        };
        // Most runs have neither walls nor rooms.
        if (seen == 0) {
            edges.cells.forEachOffset([=](int x) { add(x, {bit, 0, bit, table}); });
            continue;
        }
        edges.cells.forEachOffset([=](int x) {
            add(x, {std::uint8_t(states[x] == 0 ? bit : 0), std::uint8_t(states[x] & CarvingGrid::Solid ? bit : 0), bit,
                    table});
        });
    }
}

} // namespace mazewright
