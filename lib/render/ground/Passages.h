// A maze as outlined passages with smooth bends. Its walls are the ground between them.
#pragma once

#include "render/RenderRequest.h"

class QPainter;

namespace mazewright {

void paintPassages(QPainter& painter, const RenderRequest& request, const Projection& projection, Progress& progress);

} // namespace mazewright
