// Floor, search and walls, written as scan lines: the time depends on the pixels, not on the size of the maze.
#pragma once

#include "render/RenderRequest.h"
#include "render/ground/ShadePyramid.h"

#include <QImage>

namespace mazewright {

/// Below this many pixels a cell, walls can only be shown as a shade.
constexpr double smallestWalledScale = 2;

int wallPixels(const Style& style, double scale);

/// This and rasterFar() fill all of `image`, which is premultiplied ARGB; `projection` maps into it.
void rasterNear(QImage& image, const RenderRequest& request, const Projection& projection,
                bool marksDrawnWalls = false);
/// Lets the walls and blocks of the level below show through a near raster.
void rasterLevelBelow(QImage& image, const RenderRequest& request, const Projection& projection);
void rasterFar(QImage& image, const RenderRequest& request, const Projection& projection, ShadePyramid& pyramid);

} // namespace mazewright
