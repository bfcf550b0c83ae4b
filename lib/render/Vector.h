// Floor, search and walls as a few long paths, each of one colour.
#pragma once

#include "render/Sheet.h"

class QPainter;

namespace mazewright {

void paintGroundAsShapes(QPainter& painter, const Sheet& sheet, const Projection& projection, Progress& progress);

} // namespace mazewright
