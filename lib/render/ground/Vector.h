// Floor, search and walls as a few long paths, each of one colour.
#pragma once

#include "render/RenderRequest.h"

class QPainter;

namespace mazewright {

void paintGroundAsVectors(QPainter& painter, const RenderRequest& request, const Projection& projection,
                          Progress& progress);

} // namespace mazewright
