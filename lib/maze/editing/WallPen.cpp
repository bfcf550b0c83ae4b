#include "maze/editing/WallPen.h"

#include <cmath>
#include <utility>

namespace mazewright {
namespace {

/// How far the pointer must be from the pen's post to pull it along. More than a half, so a shaky hand makes no spur.
constexpr double pull = 0.65;
constexpr double sampleDistance = 0.1;

} // namespace

Cell nearestPost(Point point, int level)
{
    return {int(std::lround(point.x)), int(std::lround(point.y)), level};
}

Edge nearestEdge(Point point, int level)
{
    const Cell post = nearestPost(point, level);
    if (std::abs(point.y - post.y) <= std::abs(point.x - post.x))
        return {{int(std::floor(point.x)), post.y, level}, North};
    return {{post.x, int(std::floor(point.y)), level}, West};
}

WallPen::WallPen(Point start, int level) : m_start(start), m_last(start), m_posts{nearestPost(start, level)} {}

std::vector<WallPen::Move> WallPen::moveTo(Point target)
{
    std::vector<Move> moves;
    const Point from = std::exchange(m_last, target);
    const int samples = 1 + int(std::hypot(target.x - from.x, target.y - from.y) / sampleDistance);
    for (int sample = 1; sample <= samples; ++sample) {
        const double share = double(sample) / samples;
        follow({std::lerp(from.x, target.x, share), std::lerp(from.y, target.y, share)}, moves);
    }
    return moves;
}

void WallPen::follow(Point point, std::vector<Move>& moves)
{
    const Cell post = m_posts.back();
    const double dx = point.x - post.x;
    const double dy = point.y - post.y;
    if (std::max(std::abs(dx), std::abs(dy)) < pull)
        return;
    const Direction direction = std::abs(dx) >= std::abs(dy) ? (dx > 0 ? East : West) : (dy > 0 ? South : North);
    const Cell next = neighbour(post, direction);

    // A drag that began well inside the segment behind the first post means that segment too.
    const Cell step = directionSteps[direction];
    if (!std::exchange(m_hasMoved, true) && (post.x - m_start.x) * step.x + (post.y - m_start.y) * step.y > 0.3) {
        m_posts.insert(m_posts.begin(), neighbour(post, opposite(direction)));
        moves.push_back({Edge::betweenPosts(m_posts.front(), post), false});
    }

    const bool isBack = m_posts.size() > 1 && m_posts[m_posts.size() - 2] == next;
    if (isBack)
        m_posts.pop_back();
    else
        m_posts.push_back(next);
    moves.push_back({Edge::betweenPosts(post, next), isBack});
}

} // namespace mazewright
