// Wall growth. Posts are the corners of cells, and a post is rooted when something solid joins it to the border. Each
// step draws one segment from a rooted post to one that is not, which can neither close off a cell nor leave a loop.
#include "generate/Generators.h"
#include "generate/grids/SquarePosts.h"
#include "generate/grids/TiledPosts.h"

namespace mazewright {

namespace {

/// Lets walls grow only where another grid has them.
template <class Posts>
class PlannedPosts : public Posts
{
public:
    template <class Grid>
    PlannedPosts(Grid& grid, Grid& plan) : Posts(grid), m_plan(plan)
    {}

    Moves openWays(int post) const { return Posts::openWays(post) & m_plan.solidWays(post); }

private:
    Posts m_plan;
};

template <class Posts, class Grid>
class WallGrower
{
public:
    template <class... Plan>
    explicit WallGrower(Grid& grid, Plan&... plan) : m_grid(grid), m_posts(grid, plan...)
    {}

    void run()
    {
        // The border's posts are joined to one another, so this roots all that touches it.
        root(m_posts.anyOnBorder());
        grow();
        // What a room surrounds cannot be reached without crossing it, and grows from a root of its own.
        for (int post = 0; m_posts.hasRooms() && post < m_posts.limit(); ++post) {
            if (!m_posts.isRooted(post)) {
                root(post);
                grow();
            }
        }
        m_posts.finish();
    }

private:
    static constexpr std::size_t batchSize = 256;
    static constexpr std::size_t fewestForBatch = 8 * batchSize;

    /// Roots a post, and with it the whole of any drawing that it belongs to.
    void root(int post)
    {
        m_posts.setRooted(post);
        for (;;) {
            m_grid.progress.pulse(++m_rootedCount, m_posts.limit());
            forEachMove(m_posts.solidWays(post), [&](Direction direction) {
                m_posts.setRooted(m_pending.emplace_back(m_posts.step(post, direction)));
            });
            if (m_posts.openWays(post))
                m_sprouts.push_back(post);
            if (m_pending.empty())
                return;
            post = m_pending.back();
            m_pending.pop_back();
        }
    }

    [[gnu::flatten]] void grow()
    {
        while (!m_sprouts.empty()) {
            // Among squares, batches would change the maze that each seed gives.
            if constexpr (!std::is_same_v<Grid, SquareGrid>) {
                if (m_sprouts.size() >= fewestForBatch) {
                    growBatch();
                    continue;
                }
            }
            int& picked = m_sprouts[m_grid.random.below(m_sprouts.size())];
            const int tip = picked;
            const Moves open = m_posts.openWays(tip);
            if (hasAtMostOne(open)) {
                picked = m_sprouts.back();
                m_sprouts.pop_back();
            }
            growFrom(tip, open);
        }
    }

    /// Picks many sprouts at once, so that it waits for memory once and not for each.
    void growBatch()
    {
        const std::size_t first = m_sprouts.size() - batchSize;
        for (std::size_t left = m_sprouts.size(); left > first; --left)
            std::swap(m_sprouts[left - 1], m_sprouts[m_grid.random.below(left)]);
        dropSpentSprouts(first);
        for (std::size_t at = first, end = m_sprouts.size(); at < end; ++at)
            growFrom(m_sprouts[at], m_posts.openWays(m_sprouts[at]));
        dropSpentSprouts(first);
    }

    void growFrom(int tip, Moves open)
    {
        for (int left = m_grid.setup.wallRun; open && left > 0; --left) {
            const Direction direction = m_grid.anyOf(open);
            m_posts.drawWall(tip, direction);
            root(tip = m_posts.step(tip, direction));
            open = m_posts.openWays(tip);
        }
    }

    void dropSpentSprouts(std::size_t first)
    {
        std::size_t kept = first;
        for (const int post : std::span(m_sprouts).subspan(first)) {
            m_sprouts[kept] = post;
            kept += m_posts.openWays(post) != 0;
        }
        m_sprouts.resize(kept);
    }

    Grid& m_grid;
    Posts m_posts;
    std::vector<int> m_sprouts; ///< Rooted posts that may still have somewhere to grow.
    std::vector<int> m_pending;
    std::int64_t m_rootedCount = 0;
};

} // namespace

void growWalls(AnyGrid& anyGrid)
{
    if (auto* squares = std::get_if<SquareGrid>(&anyGrid))
        WallGrower<SquarePosts, SquareGrid>(*squares).run();
    else
        WallGrower<TiledPosts, TiledGrid>(std::get<TiledGrid>(anyGrid)).run();
}

void growWallsOf(AnyGrid& anyGrid, AnyGrid& plan)
{
    if (auto* squares = std::get_if<SquareGrid>(&anyGrid))
        WallGrower<PlannedPosts<SquarePosts>, SquareGrid>(*squares, std::get<SquareGrid>(plan)).run();
    else
        WallGrower<PlannedPosts<TiledPosts>, TiledGrid>(std::get<TiledGrid>(anyGrid), std::get<TiledGrid>(plan)).run();
}

} // namespace mazewright
