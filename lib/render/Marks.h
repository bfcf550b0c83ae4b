// What is drawn over floor and walls, with a painter that works in the projection's pixels. `cells` is the part of the
// maze that is in view.
#pragma once

#include "maze/editing/Markers.h"
#include "render/RenderRequest.h"

#include <QPainter>

namespace mazewright {

class RowCensus;

/// A few goals or stairs stay large enough to be found from afar; a crowd of them would hide the maze.
constexpr int mostFindableMarks = 32;

void paintStairs(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells,
                 RowCensus& census);
void paintBridges(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells);
/// How far within its cell the rail of a bridge stands.
constexpr double bridgeInset = 0.2;
void paintWeights(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells);
void paintMarkers(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells);
double markerRadius(const Style& style, double scale);
void paintMarker(QPainter& painter, const Colours& colours, const Marker& marker, QPointF centre, double radius);

/// Whether the search writes numbers into the cells that it has reached.
bool numbersCells(const RenderRequest& request, double scale);
/// Numbers, arrows and the cell being examined.
void paintSearchMarks(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells);

/// The nodes and sight lines of an any-angle search.
void paintSights(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells);
/// An any-angle route and its heading.
void strokeRoute(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells);
/// Which search examined a cell, as a symbol, and where the paths part.
void paintDifferenceMarks(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells);

double pathWidth(const RenderRequest& request, double scale);
/// Sorted.
std::vector<Cell> pathCellsIn(const RenderRequest& request, Area cells);
/// Let numbers be read where the path runs through them.
void paintPlates(QPainter& painter, std::span<const QPointF> centres, double fontSize, int digits,
                 const QColor& colour);
/// The stretches of a path among cells that are not squares. From afar they skip cells.
void forEachTrack(const RenderRequest& request, Area cells, double scale,
                  const std::function<void(const Curve&)>& visit);
/// Below this scale a path among squares is plotted into the raster, and from it on stroked.
constexpr double smallestStrokedScale = 5;
/// Dots between the cells of a path, which no wall has.
void dotPath(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells);
void plotPath(QImage& image, const RenderRequest& request, const Projection& projection);
void strokePath(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells);

} // namespace mazewright
