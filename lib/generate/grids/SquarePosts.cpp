#include "generate/grids/SquarePosts.h"

namespace mazewright {

SquarePosts::SquarePosts(SquareGrid& grid)
    : m_grid(grid),
      m_stride(grid.width() + 1),
      m_postCount(m_stride * (grid.height() + 1)),
      m_offsets{1, m_stride, -1, -m_stride},
      m_posts(m_postCount, m_stride)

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

std::uint8_t SquarePosts::surveyRow(const std::uint8_t* here, const std::uint8_t* north, std::uint8_t* posts, int count)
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

void SquarePosts::finish()
{
    const int width = m_grid.width();
    for (int y = 0; y < m_grid.height(); ++y) {
        std::uint8_t* cells = m_grid.row(y);
        const std::uint8_t* posts = &m_posts[y * m_stride];
        for (int x = 0; x < width; ++x)
            cells[x] |= posts[x] & (GrownEast | GrownSouth);
    }
}

} // namespace mazewright
