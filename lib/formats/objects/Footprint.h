// A maze seen from above as closed outlines that neither cross nor touch, which is what cutters and printers need.
#pragma once

#include "formats/Format.h"

#include <QPolygonF>

namespace mazewright {

/// In millimetres, with y upwards. An outline runs anticlockwise, and that of a hole clockwise.
struct Footprint
{
    QList<QPolygonF> walls; ///< With the blocks.
    QList<QPolygonF> plate;
    QSizeF size;
};

Result<Footprint> footprintOf(const WriteRequest& request);

} // namespace mazewright
