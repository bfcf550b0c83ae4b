// The posts of a TiledGrid and the edges between them, as wall growth sees them. Each post is kept with one of its
// cells.
#pragma once

#include "generate/grids/TiledGrid.h"
#include "maze/tilings/Posts.h"

namespace mazewright {

class TiledPosts
{
public:
    explicit TiledPosts(TiledGrid& grid);

    /// Posts are numbered below this. Numbers that stand for no post count as rooted.
    int limit() const { return m_postsPerCell * m_grid.cellLimit(); }
    int anyOnBorder() const { return m_onBorder; }
    bool hasRooms() const { return m_hasRooms; }
    int step(int post, Direction direction) const { return post + waysOf(post).of[direction].post; }

    bool isRooted(int post) const { return m_posts[post].table == 0 || m_isRooted[post]; }
    /// Tells the neighbours, so that asking for a post's ways reads that post alone.
    void setRooted(int post)
    {
        const Steps<Way>& table = waysOf(post);
        if (m_hasRooms)
            m_isRooted[post] = true;
        forEachMove(m_posts[post].edges, [&](Direction direction) {
            Post& other = m_posts[post + table.of[direction].post];
            const Moves kept = ~moveBit(Direction(direction ^ 2));
            other.open &= kept;
            other.solid &= kept;
        });
    }
    /// Towards posts that are not rooted: along something solid, and where a wall may grow.
    Moves solidWays(int post) const { return m_posts[post].solid; }
    Moves openWays(int post) const { return m_posts[post].open; }

    void drawWall(int from, Direction direction)
    {
        const int owner = (from >> (m_postsPerCell - 1)) + waysOf(from).of[direction].owner;
        // A wall waits for memory whenever it enters a new row.
        for (const int rows : {-m_twoRows, m_twoRows}) {
            m_posts.prefetch(from + rows * m_postsPerCell);
            m_grid.prefetch(owner + rows);
        }
        m_grid.toggleStoredWall(owner, direction, [direction] {
            return storesWall(direction) ? BuildStep::Pen::Clockwise : BuildStep::Pen::Anticlockwise;
        });
    }
    static void finish() {}

private:
    /// As offsets: the post that it leads to, and the cell that stores its wall.
    struct Way
    {
        int post = 0;
        int owner = 0;

        bool operator==(const Way&) const = default;
    };

    /// A bit for each direction.
    struct Post
    {
        std::uint8_t open;
        std::uint8_t solid;
        std::uint8_t edges;
        std::uint8_t table;
    };

    /// The edges at one side of the cells of a run. All is counted from the first cell, so that like rows can share it.
    struct EdgeRun
    {
        CellRun cells;
        Direction side;
        std::array<int, 2> posts; ///< At either end.
        std::array<std::uint8_t, 2> tables;
    };

    const Steps<Way>& waysOf(int post) const
    {
        if (m_isRegular) [[likely]]
            return m_anyWays;
        return m_tables[m_posts[post].table];
    }
    int numberOf(HalfEdge post) const;
    int cellOf(Cell cell) const { return m_grid.at(cell.x, cell.y); }
    std::vector<EdgeRun> edgesOfRow(int y);
    std::uint8_t tableFor(HalfEdge post);
    void survey(const EdgeRun& edges, int y);

    TiledGrid& m_grid;
    int m_postsPerCell;
    int m_twoRows; ///< In cells.
    ZeroedArray<Post> m_posts;
    std::vector<bool> m_isRooted;
    std::vector<Steps<Way>> m_tables;
    /// If one table fits all posts, a step need not wait for its post to be read.
    bool m_isRegular = false;
    Steps<Way> m_anyWays;
    std::vector<std::uint8_t> m_states; ///< Of the edges of one run, while they are surveyed.
    int m_onBorder = 0;
    bool m_hasRooms = false;
};

} // namespace mazewright
