#include "render/Outlines.h"

namespace mazewright {

namespace {

void goTo(QPainterPath& path, QPointF point)
{
    if (path.elementCount() == 0 || path.currentPosition() != point)
        path.moveTo(point);
}

} // namespace

Curve partOf(const Curve& curve, double from, double to)
{
    return {curve.at(from), curve.at(to), curve.centre, curve.sweep * (to - from)};
}

Curve wayTowards(Size size, Cell from, Cell to)
{
    const bool isTunnel = size.isSquare() && std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) == 2;
    return partOf(tilingOf(size).trackOf(size, from, to), 0, isTunnel ? 0.25 : 0.5);
}

std::vector<Curve> waysToDoors(const Maze& maze, Cell cell)
{
    const Size size = maze.size();
    std::vector<Curve> ways;
    for (const Direction side : size.sidesOf(cell)) {
        if (const Edge edge = size.edgeOf(cell, side); maze.isOutline(edge) && !maze.hasWall(edge))
            ways.push_back({size.centreOf(cell), curveOf(size, HalfEdge{cell, side}).middle()});
    }
    return ways;
}

void addWays(QPainterPath& path, const Projection& projection, std::span<const Curve> ways)
{
    const auto isBend = [](const Curve& a, const Curve& b) {
        const double cosine = dot(a.to - a.from, b.to - b.from) / (distance(a.from, a.to) * distance(b.from, b.to));
        return cosine > -0.999 && (a.sweep == 0 || b.sweep == 0);
    };
    if (ways.size() == 2 && isBend(ways[0], ways[1])) {
        // At a right angle this gives a quarter of a circle.
        const auto handleOf = [&](const Curve& way) { return projection.map(way.at(0.45)); };
        goTo(path, projection.map(ways[0].to));
        path.cubicTo(handleOf(ways[0]), handleOf(ways[1]), projection.map(ways[1].to));
        return;
    }
    for (std::size_t at = 0; at < ways.size(); ++at)
        addCurve(path, projection, at == 0 ? partOf(ways[at], 1, 0) : ways[at]);
}

void addCurve(QPainterPath& path, const Projection& projection, const Curve& curve)
{
    goTo(path, projection.map(curve.from));
    if (curve.sweep == 0) {
        path.lineTo(projection.map(curve.to));
        return;
    }
    // No arc is more than a quarter turn, which one cubic follows closely.
    const double handle = 4.0 / 3 * std::tan(curve.sweep / 4);
    const auto tangentAt = [&](Point end) { return handle * Point{curve.centre.y - end.y, end.x - curve.centre.x}; };
    path.cubicTo(projection.map(curve.from + tangentAt(curve.from)), projection.map(curve.to - tangentAt(curve.to)),
                 projection.map(curve.to));
}

void addLoops(QPainterPath& path, const Projection& projection, std::vector<HalfEdge> rim)
{
    const Size size = projection.size;
    std::ranges::sort(rim);
    std::vector<bool> isDone(rim.size());
    for (std::size_t first = 0; first < rim.size(); ++first) {
        if (isDone[first])
            continue;
        path.moveTo(projection.map(curveOf(size, rim[first]).from));
        for (std::size_t at = first; !isDone[at];) {
            isDone[at] = true;
            addCurve(path, projection, curveOf(size, rim[at]));
            // Round the post, through the set's own cells, to where the rim goes on.
            HalfEdge next = following(size, rim[at]);
            while (!std::ranges::binary_search(rim, next))
                next = following(size, reversed(size, next));
            at = std::ranges::lower_bound(rim, next) - rim.begin();
        }
        path.closeSubpath();
    }
}

QPainterPath outlineOf(const Projection& projection, Area area)
{
    QPainterPath path;
    if (!projection.size.isSquare())
        addLoops(path, projection, rimOf(projection.size, area, 0));
    else if (area = area.intersected(projection.size.area()); !area.isEmpty())
        path.addRect(projection.boxOf(area));
    return path;
}

} // namespace mazewright
