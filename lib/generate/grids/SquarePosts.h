// The posts of a SquareGrid and the edges between them, a byte for each, as wall growth sees them.
#pragma once

#include "generate/grids/SquareGrid.h"

namespace mazewright {

class SquarePosts
{
public:
    explicit SquarePosts(SquareGrid& grid);

    /// Posts are numbered below this.
    int limit() const { return m_postCount; }
    static int anyOnBorder() { return 0; }
    bool hasRooms() const { return m_hasRooms; }
    int step(int post, Direction direction) const { return post + m_offsets[direction]; }

    bool isRooted(int post) const { return m_posts[post] & Rooted; }
    void setRooted(int post) { m_posts[post] |= Rooted; }
    /// Towards posts that are not rooted: along something solid, and where a wall may grow.
    Moves solidWays(int post) const { return edgesWith(post, SolidEast) & unrootedNeighbours(post); }
    Moves openWays(int post) const { return unrootedNeighbours(post) & ~(m_hasRooms ? edgesWith(post, RoomEast) : 0); }

    void drawWall(int from, Direction direction)
    {
        static_assert(South % 2 == 1 && North % 2 == 1);
        const int owner = std::min(from, step(from, direction));
        const CellFlag wall = direction % 2 == 1 ? WallWest : WallNorth;
        m_posts[owner] |= wall;
        m_grid.logStep([&] {
            const bool isClockwise = direction == East || direction == North;
            return BuildStep(m_grid.indexInMaze(m_grid.at(owner % m_stride, owner / m_stride)), wall,
                             isClockwise ? BuildStep::Pen::Clockwise : BuildStep::Pen::Anticlockwise);
        });
    }
    /// Hands the walls to the grid.
    void finish();

private:
    // An edge belongs to the post at its west or north end. The first two bits equal the wall flags of the cell there.
    enum PostFlag : std::uint8_t {
        GrownEast = WallNorth,
        GrownSouth = WallWest,
        SolidEast = 4,
        SolidSouth = 8,
        RoomEast = CarvingGrid::KeepNorth,
        RoomSouth = CarvingGrid::KeepWest,
        Rooted = 64,
    };

    static std::uint8_t surveyRow(const std::uint8_t* here, const std::uint8_t* north, std::uint8_t* posts, int count);

    /// The directions in which the post's edges have a pair of flags, of which `east` is the first.
    Moves edgesWith(int post, PostFlag east) const
    {
        const int shift = std::countr_zero(unsigned(east));
        return (m_posts[post] >> shift & 3U) | (m_posts[post - 1] >> shift & 1U) << West |
               (m_posts[post - m_stride] >> (shift + 1) & 1U) << North;
    }

    Moves unrootedNeighbours(int post) const
    {
        Moves rooted = 0;
        for (const Direction direction : sideDirections)
            rooted |= Moves((m_posts[post + m_offsets[direction]] & Rooted) != 0) << direction;
        return ~rooted & sideMoves;
    }

    SquareGrid& m_grid;
    int m_stride;
    int m_postCount;
    std::array<int, 4> m_offsets;
    ZeroedArray<std::uint8_t> m_posts;
    bool m_hasRooms = false;
};

} // namespace mazewright
