// Floor, search and walls as a few long paths: one for each colour, and one for all walls.
#pragma once

#include "render/Sheet.h"

class QPainter;

namespace mazewright {

void paintGroundAsShapes(QPainter& painter, const Sheet& sheet, const Projection& projection, Progress& progress);

} // namespace mazewright
