// Wall growth. Posts are the corners of cells, and a post is rooted when something solid joins it to the border. Each
// step draws one segment from a rooted post to one that is not, which can neither close off a cell nor leave a loop.
#include "generate/Generators.h"

namespace mazewright {
namespace {

constexpr bool runsDown(Direction side)
{
    static_assert(South % 2 == 1 && North % 2 == 1);
    return side % 2 == 1;
}

class WallGrower
{
public:
    explicit WallGrower(CarvingGrid& grid)
        : m_grid(grid),
          m_stride(grid.width() + 1),
          m_postCount(m_stride * (grid.height() + 1)),
          m_offsets{1, m_stride, -1, -m_stride},
          m_posts(m_postCount, m_stride)
    {}

    void run()
    {
        survey();
        // The border's posts are joined to one another, so this roots all that touches it.
        root(0);
        grow();
        // What a room surrounds cannot be reached without crossing it, and grows from a root of its own.
        for (int post = 0; m_hasRooms && post < m_postCount; ++post) {
            if (!(m_posts[post] & Rooted)) {
                root(post);
                grow();
            }
        }
        writeWalls();
    }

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

    void survey()
    {
        std::uint8_t seen = 0;
        for (int y = 0; y <= m_grid.height(); ++y) {
            m_grid.progress.throwIfCancelled();
            seen |= surveyRow(m_grid.row(y), m_grid.row(y - 1), &m_posts[y * m_stride], m_stride);
            m_posts[y * m_stride + m_grid.width()] &= ~SolidEast;
        }
        for (int x = 0; x < m_stride; ++x) {
            m_posts[m_postCount - 1 - x] &= ~SolidSouth;
            m_posts[-1 - x] = m_posts[m_postCount + x] = Rooted;
        }
        m_hasRooms = seen & (RoomEast | RoomSouth);
    }

    static std::uint8_t surveyRow(const std::uint8_t* here, const std::uint8_t* north, std::uint8_t* posts, int count)
    {
        std::uint8_t seen = 0;
        for (int x = 0; x < count; ++x) {
            const std::uint8_t solid = (isBarred(here[x], north[x], WallNorth, CarvingGrid::Solid) ? SolidEast : 0) |
                                       (isBarred(here[x], here[x - 1], WallWest, CarvingGrid::Solid) ? SolidSouth : 0);
            // An edge that is solid is no room's.
            posts[x] = solid | (here[x] & (RoomEast | RoomSouth) & ~(solid * (RoomEast / SolidEast)));
            seen |= posts[x];
        }
        return seen;
    }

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

    Moves ways(int post) const { return unrootedNeighbours(post) & ~(m_hasRooms ? edgesWith(post, RoomEast) : 0); }

    /// Roots a post, and with it the whole of any drawing that it belongs to.
    void root(int post)
    {
        m_posts[post] |= Rooted;
        for (;;) {
            m_grid.progress.pulse(++m_rootedCount, m_postCount);
            forEachMove(edgesWith(post, SolidEast) & unrootedNeighbours(post), [&](Direction direction) {
                m_posts[post + m_offsets[direction]] |= Rooted;
                m_pending.push_back(post + m_offsets[direction]);
            });
            if (ways(post))
                m_sprouts.push_back(post);
            if (m_pending.empty())
                return;
            post = m_pending.back();
            m_pending.pop_back();
        }
    }

    void grow()
    {
        while (!m_sprouts.empty()) {
            int& picked = m_sprouts[m_grid.random.below(m_sprouts.size())];
            int tip = picked;
            Moves open = ways(tip);
            if (hasAtMostOne(open)) {
                picked = m_sprouts.back();
                m_sprouts.pop_back();
            }
            for (int left = m_grid.setup.wallRun; open && left > 0; --left) {
                tip = drawSegment(tip, Direction(m_grid.random.bitOfFour(open)));
                open = ways(tip);
            }
        }
    }

    int drawSegment(int from, Direction direction)
    {
        const int to = from + m_offsets[direction];
        const int owner = std::min(from, to);
        const CellFlag wall = runsDown(direction) ? WallWest : WallNorth;
        m_posts[owner] |= wall;
        m_grid.logStep([&] { return m_grid.at(owner % m_stride, owner / m_stride); }, wall, direction);
        root(to);
        return to;
    }

    void writeWalls()
    {
        const int width = m_grid.width();
        for (int y = 0; y < m_grid.height(); ++y) {
            std::uint8_t* cells = m_grid.row(y);
            const std::uint8_t* posts = &m_posts[y * m_stride];
            for (int x = 0; x < width; ++x)
                cells[x] |= posts[x] & (GrownEast | GrownSouth);
        }
    }

    CarvingGrid& m_grid;
    int m_stride;
    int m_postCount;
    std::array<int, 4> m_offsets;
    ZeroedArray<std::uint8_t> m_posts;
    std::vector<int> m_sprouts; ///< Rooted posts that may still have somewhere to grow.
    std::vector<int> m_pending;
    std::int64_t m_rootedCount = 0;
    bool m_hasRooms = false;
};

} // namespace

void growWalls(CarvingGrid& grid)
{
    WallGrower(grid).run();
}

} // namespace mazewright
