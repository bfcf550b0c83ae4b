#include "render/ground/StyledWalls.h"

#include "base/Random.h"
#include "render/Outlines.h"
#include "render/ground/TileEdges.h"

#include <QPainter>

namespace mazewright {

namespace {

/// Bridges draw the walls of their crossings.
bool isAtCrossing(const Maze& maze, HalfEdge way)
{
    return (maze.flags(way.cell) | maze.flags(maze.size().neighbour(way.cell, way.side))) & Crossing;
}

/// The one other wall at the post where `way` begins, unless there are none or several or it runs straight on.
std::optional<HalfEdge> cornerAt(const Maze& maze, HalfEdge way)
{
    const Size size = maze.size();
    std::optional<HalfEdge> other;
    int count = 0;
    forEachWayFrom(size, way, [&](HalfEdge next) {
        if (next != way && maze.hasWall(size.edgeOf(next.cell, next.side))) {
            other = next;
            ++count;
        }
    });
    if (count != 1 || isAtCrossing(maze, *other))
        return {};
    const auto headingOf = [&](HalfEdge from) {
        const Curve start = partOf(curveOf(size, from), 0, 0.01);
        return 1 / distance(start.from, start.to) * (start.to - start.from);
    };
    return dot(headingOf(way), headingOf(*other)) > -0.99 ? other : std::nullopt;
}

void addRounded(QPainterPath& path, const Projection& projection, const Maze& maze, HalfEdge way, double radius)
{
    const Size size = maze.size();
    const auto shareOf = [radius](const Curve& wall) { return std::min(radius / distance(wall.from, wall.to), 0.5); };
    const auto cornerOf = [&](HalfEdge from) {
        const Curve wall = curveOf(size, from);
        return partOf(wall, 0, shareOf(wall));
    };
    const HalfEdge back = reversed(size, way);
    const std::optional<HalfEdge> before = cornerAt(maze, way);
    const std::optional<HalfEdge> after = cornerAt(maze, back);
    const Curve wall = curveOf(size, way);
    // Of the two walls at a corner, the lesser draws it.
    if (before && way < *before)
        addWays(path, projection, std::array{cornerOf(*before), cornerOf(way)});
    addCurve(path, projection, partOf(wall, before ? shareOf(wall) : 0, after ? 1 - shareOf(wall) : 1));
    if (after && back < *after)
        addWays(path, projection, std::array{cornerOf(back), cornerOf(*after)});
}

/// The same for the same point and stroke, so that walls still meet at their posts.
Point shaken(Point point, int stroke, double reach)
{
    const auto whole = [](double value) { return std::uint64_t(std::llround(value * 64)); };
    Random random(whole(point.x) << 34 ^ whole(point.y) << 4 ^ stroke);
    const double across = random.below(201) - 100;
    return point + reach / 100 * Point{across, random.below(201) - 100.0};
}

void addSketched(QPainterPath& path, const Projection& projection, const Curve& wall, int stroke)
{
    const auto at = [&](double share, double reach) { return projection.map(shaken(wall.at(share), stroke, reach)); };
    // A cubic whose handles lie on an arc would fall short of it.
    const QPointF bulge = projection.map(wall.middle()) - projection.map(0.5 * (wall.from + wall.to));
    path.moveTo(at(0, 0.06));
    path.cubicTo(at(0.33, 0.07) + 0.45 * bulge, at(0.67, 0.07) + 0.45 * bulge, at(1, 0.06));
}

} // namespace

void strokeStyledWalls(QPainter& painter, const RenderRequest& request, const Projection& projection,
                       Progress& progress)
{
    const Maze& maze = request.maze;
    const Size size = maze.size();
    const Style& style = request.style;
    const bool isSketch = style.lines == Lines::Sketched;
    // A hand goes over each line once more, and more lightly.
    for (int stroke = isSketch ? 1 : 0; stroke >= 0; --stroke) {
        const QColor ink(mix(style.colours.wall, style.colours.floor | ~RGB_MASK, 110 * stroke));
        const QPen pen(ink, style.wallWidth * projection.scale / (1 + stroke), Qt::SolidLine, Qt::RoundCap,
                       Qt::RoundJoin);
        QPainterPath path;
        for (int y = 0; y < size.height; ++y) {
            progress.report(size.height + y, 2 * size.height);
            forEachEdgeInRow(maze, size.area(), y, request.level, false, [&](HalfEdge way, bool, bool) {
                if (isAtCrossing(maze, way))
                    return;
                if (isSketch)
                    addSketched(path, projection, curveOf(size, way), stroke);
                else
                    addRounded(path, projection, maze, way, std::min(0.1 + style.wallWidth, 0.45));
            });
            if (path.elementCount() >= longestPath)
                painter.strokePath(std::exchange(path, {}), pen);
        }
        painter.strokePath(path, pen);
    }
}

} // namespace mazewright
