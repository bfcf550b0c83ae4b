// The edges of cells of any tiling as paths to paint, with true arcs.
#pragma once

#include "maze/tilings/Posts.h"
#include "render/RenderRequest.h"

#include <QPainterPath>

namespace mazewright {

/// It goes on from the path's end if it begins there.
void addCurve(QPainterPath& path, const Projection& projection, const Curve& curve);
/// Closed loops around a set of cells, from all of their sides that face out of it.
void addLoops(QPainterPath& path, const Projection& projection, std::vector<HalfEdge> rim);
/// Of those of its cells that the maze has.
QPainterPath outlineOf(const Projection& projection, Area area);

} // namespace mazewright
