// The edges of cells of any tiling as paths to paint, with true arcs.
#pragma once

#include "maze/tilings/Posts.h"
#include "render/RenderRequest.h"

#include <QPainterPath>

namespace mazewright {

/// A path is painted when it has this many elements, which bounds the memory here and in whatever opens the file.
constexpr int longestPath = 20000;

/// The stretch between two shares of its length, backwards if the first is the larger.
Curve partOf(const Curve& curve, double from, double to);
/// From a cell's centre to its edge, on the track to the cell that is one move away.
Curve wayTowards(Size size, Cell from, Cell to);
/// From a cell's centre to the middle of each of its doors.
std::vector<Curve> waysToDoors(const Maze& maze, Cell cell);
/// The ways out of one cell. Just two are joined by a smooth bend.
void addWays(QPainterPath& path, const Projection& projection, std::span<const Curve> ways);

/// It goes on from the path's end if it begins there.
void addCurve(QPainterPath& path, const Projection& projection, const Curve& curve);
/// Closed loops around a set of cells, from all of their sides that face out of it.
void addLoops(QPainterPath& path, const Projection& projection, std::vector<HalfEdge> rim);
/// Of those of its cells that the maze has.
QPainterPath outlineOf(const Projection& projection, Area area);

} // namespace mazewright
