#include "play/Rolling.h"

#include "maze/tilings/Posts.h"

namespace mazewright {

namespace {

/// The walls of the body's cell, and those that end at its posts.
std::vector<Curve> barriersAround(const Maze& maze, Cell cell, bool isUnder)
{
    const Size size = maze.size();
    std::vector<Curve> barriers;
    for (const Direction corner : size.sidesOf(cell)) {
        forEachWayFrom(size, {cell, corner}, [&](HalfEdge way) {
            const Cell beyond = size.neighbour(way.cell, way.side);
            const bool isOwn = maze.has(cell, Crossing) && (way.cell == cell || beyond == cell);
            const bool isShut = !maze.isPassage(way.cell, way.side);
            Curve curve = curveOf(size, way);
            // A crossing is open to all sides, so from outside only its posts are in the way.
            if (!isOwn && (maze.flags(way.cell) | maze.flags(beyond)) & Crossing)
                barriers.push_back({curve.from, curve.at(0.01)});
            else if (isShut != (isOwn && isUnder))
                barriers.push_back(curve);
        });
    }
    return barriers;
}

} // namespace

Place rolled(const Maze& maze, Place from, Point step, double radius)
{
    const Size size = maze.size();
    const Cell cell = size.cellUnder(from.at, from.level);
    const std::vector<Curve> barriers = barriersAround(maze, cell, from.isUnder);
    Point at = from.at + step;
    // In a sharp corner, each wall pushes it a little into the other.
    for (int round = 0; round < 4; ++round) {
        for (const Curve& barrier : barriers) {
            const Point nearest = barrier.nearestTo(at);
            if (const double apart = distance(nearest, at); apart < radius - 1e-9 && apart > 0)
                at = nearest + radius / apart * (at - nearest);
        }
    }

    const Cell entered = size.cellUnder(at, from.level);
    if (entered == cell)
        return {at, from.level, from.isUnder};
    if (!maze.isFloor(entered))
        return from;
    return {at, from.level, maze.has(entered, Crossing) && maze.hasWall(Edge::betweenCells(cell, entered))};
}

} // namespace mazewright
