// Fills outlines with triangles.
#pragma once

#include <QPolygonF>

namespace mazewright {

/// Three corners for each, anticlockwise, of what lies within an odd number of the outlines.
QList<QPointF> trianglesWithin(const QList<QPolygonF>& outlines);

} // namespace mazewright
