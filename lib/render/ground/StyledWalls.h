// Walls with rounded corners, or as if drawn by hand.
#pragma once

#include "render/RenderRequest.h"

class QPainter;

namespace mazewright {

void strokeStyledWalls(QPainter& painter, const RenderRequest& request, const Projection& projection,
                       Progress& progress);

} // namespace mazewright
