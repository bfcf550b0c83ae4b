#include "render/Outlines.h"

namespace mazewright {

void addCurve(QPainterPath& path, const Projection& projection, const Curve& curve)
{
    if (const QPointF from = projection.map(curve.from); path.elementCount() == 0 || path.currentPosition() != from)
        path.moveTo(from);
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
