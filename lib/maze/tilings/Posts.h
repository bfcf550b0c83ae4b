// The corners of cells, and the ways along the edges from one to the next, on any tiling.
#pragma once

#include "maze/tilings/Tiling.h"

namespace mazewright {

/// A side of a cell, walked clockwise round it. It also stands for the post at which it begins.
struct HalfEdge
{
    Cell cell;
    Direction side;

    auto operator<=>(const HalfEdge&) const = default;
};

inline Curve curveOf(Size size, HalfEdge way)
{
    return tilingOf(size).curveOf(size, way.cell, way.side);
}

inline Curve curveOf(Size size, Edge edge)
{
    return tilingOf(size).curveOf(size, edge.cell, edge.side);
}

/// The same edge, walked the other way.
inline HalfEdge reversed(Size size, HalfEdge way)
{
    return {size.neighbour(way.cell, way.side), opposite(way.side)};
}

/// The side of the same cell that begins where this one ends.
HalfEdge following(Size size, HalfEdge way);

/// Calls `visit` for each way that leaves the same post, this one too.
template <class Visit>
void forEachWayFrom(Size size, HalfEdge post, Visit visit)
{
    HalfEdge way = post;
    do {
        visit(way);
        way = following(size, reversed(size, way));
    } while (way != post);
}

HalfEdge nearestPost(Size size, Point point, int level);
Edge nearestEdge(Size size, Point point, int level);
/// The sides of the area's cells that face out of it.
std::vector<HalfEdge> rimOf(Size size, Area area, int level);

} // namespace mazewright
