#include "maze/editing/WallPen.h"

#include "maze/editing/Drawing.h"

#include <cmath>
#include <limits>
#include <utility>

namespace mazewright {
namespace {

/// How far the pointer must be from the pen's post to pull it along. More than a half, so a shaky hand makes no spur.
constexpr double pull = 0.65;
constexpr double sampleDistance = 0.1;

} // namespace

WallPen::WallPen(Size size, Point start, int level)
    : m_size(size), m_start(start), m_last(start), m_post(nearestPost(size, start, level))
{}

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

HalfEdge WallPen::wayAlong(Point heading) const
{
    HalfEdge best = m_post;
    double most = -std::numeric_limits<double>::infinity();
    forEachWayFrom(m_size, m_post, [&](HalfEdge way) {
        const Curve curve = curveOf(m_size, way);
        // Ties go the same way, however the post was reached.
        const double along =
            dot(curve.to - curve.from, heading) / distance(curve.from, curve.to) + (way.side % 2 == 0 ? 1e-9 : 0);
        if (along > most)
            best = way;
        most = std::max(most, along);
    });
    return best;
}

double WallPen::shareOf(HalfEdge way, Point point) const
{
    const Curve curve = curveOf(m_size, way);
    return dot(point - curve.from, curve.to - curve.from) / dot(curve.to - curve.from, curve.to - curve.from);
}

void WallPen::follow(Point point, std::vector<Move>& moves)
{
    const Point heading = point - curveOf(m_size, m_post).from;
    const HalfEdge way = wayAlong(heading);
    if (shareOf(way, point) < pull)
        return;

    // A drag that began well inside the segment behind the first post means that segment too.
    if (const HalfEdge behind = wayAlong(m_start - curveOf(m_size, m_post).from);
        !std::exchange(m_hasMoved, true) && shareOf(behind, m_start) > 0.3 && shareOf(behind, point) < -0.25)
        moves.push_back({m_line.emplace_back(m_size.edgeOf(behind.cell, behind.side)), false});

    const Edge edge = m_size.edgeOf(way.cell, way.side);
    const bool isBack = !m_line.empty() && m_line.back() == edge;
    if (isBack)
        m_line.pop_back();
    else
        m_line.push_back(edge);
    m_post = following(m_size, way);
    moves.push_back({edge, isBack});
}

std::vector<Edge> edgesOnLine(Size size, Point from, Point to, int level)
{
    const auto snapped = [&](Point point) { return curveOf(size, nearestPost(size, point, level)).from; };
    WallPen pen(size, snapped(from), level);
    std::vector<Edge> edges;
    // The pen trails behind the pointer, and is given time to catch up.
    for (int pass = 0; pass < 3; ++pass) {
        for (const auto& [edge, isBack] : pen.moveTo(snapped(to))) {
            if (isBack)
                edges.pop_back();
            else
                edges.push_back(edge);
        }
    }
    return edges;
}

std::vector<Edge> edgesOnFrame(Size size, Point from, Point to, int level)
{
    if (size.isSquare()) {
        const Area posts = Area::spanning(cellOf(from + Point{0.5, 0.5}), cellOf(to + Point{0.5, 0.5}));
        return edgesAround({posts.left, posts.top, posts.right - 1, posts.bottom - 1}, level);
    }
    std::vector<Edge> edges;
    for (const auto [cell, side] : rimOf(size, size.spanning(size.cellUnder(from), size.cellUnder(to)), level))
        edges.push_back(size.edgeOf(cell, side));
    return edges;
}

} // namespace mazewright
