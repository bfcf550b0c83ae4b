// SVG and DXF for a laser cutter: the walls, and beside them the plate that they are glued to.
#pragma once

#include "formats/Format.h"

namespace mazewright {

/// What those files hold, within so many pixels.
Result<QImage> renderCuttingPlan(const WriteRequest& request, QSize room);

} // namespace mazewright
