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

TiledPosts::TiledPosts(TiledGrid& grid) : m_grid(grid), m_postsPerCell(postsPerCellOf(grid.size())), m_posts(limit())
{
    // The first table fits no post, so that it is never shared.
    m_tables.emplace_back().set(Nowhere, {1, 1});
    const Size size = grid.size();
    for (int y = 0; y < size.height; ++y) {
        grid.progress.throwIfCancelled();
        forEachRun(size, y, 0, [&](const CellRun& run) {
            for (const Direction side : size.sidesOf(run.first)) {
                const bool isBorder = !size.contains(size.neighbour(run.first, side));
                if (isBorder)
                    m_onBorder = numberOf({run.first, side});
                if (isBorder || storesWall(side))
                    surveyEdges(run, side);
            }
        });
    }
    m_isRooted.resize(m_hasRooms ? limit() : 0);
}

int TiledPosts::numberOf(HalfEdge post) const
{
    const HalfEdge keeper = keeperOf(m_grid.size(), post);
    return m_postsPerCell * cellOf(keeper.cell) + int(m_postsPerCell == 2 && keeper.side != East);
}

void TiledPosts::surveyEdges(const CellRun& run, Direction side)
{
    const Size size = m_grid.size();
    const HalfEdge forth{run.first, side};
    const int cell = cellOf(run.first);

    m_states.resize(size.width);
    std::uint8_t seen = 0;
    run.forEachOffset(
        [&, states = m_states.data(), edges = m_grid.edgesFrom(cell, side)](int x) { seen |= states[x] = edges(x); });
    m_hasRooms |= (seen & CarvingGrid::KeepNorth) != 0;

    for (const HalfEdge way : {forth, reversed(size, forth)}) {
        const int first = numberOf(way);
        Steps<Way> ways;
        ways.set(Nowhere, {});
        forEachWayFrom(size, way, [&](HalfEdge other) {
            ways.set(other.side, {numberOf(following(size, other)) - first,
                                  cellOf(size.edgeOf(other.cell, other.side).cell) - first / m_postsPerCell});
        });
        const int table = shareSteps(m_tables, ways);
        assert(table < 256);

        const auto bit = std::uint8_t(moveBit(way.side));
        Post* posts = &m_posts[first];
        const std::uint8_t* states = m_states.data();
        run.forEachOffset([=, apart = m_postsPerCell](int x) {
            Post& post = posts[x * apart];
            post = {std::uint8_t(post.edges | bit), std::uint8_t(post.open | (states[x] == 0 ? bit : 0)),
                    std::uint8_t(post.solid | (states[x] & CarvingGrid::Solid ? bit : 0)), std::uint8_t(table)};
        });
    }
}

} // namespace mazewright
