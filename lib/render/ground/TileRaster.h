// Floor, search and walls of cells that are not squares, written straight into an image.
#pragma once

#include "render/RenderRequest.h"
#include "render/ground/Coverage.h"
#include "render/ground/ShadePyramid.h"

namespace mazewright {

/// Below this many pixels a cell, slanted walls can only be shown as a shade.
constexpr double smallestTiledScale = 4;

/// Both fill all of `image`, which is premultiplied ARGB; `projection` maps into it.
void rasterTilesNear(QImage& image, const RenderRequest& request, const Projection& projection, bool marksDrawnWalls,
                     Coverage& coverage);
/// `colours` is working memory, which is worth keeping from frame to frame.
void rasterTilesFar(QImage& image, const RenderRequest& request, const Projection& projection, ShadePyramid& pyramid,
                    std::vector<QRgb>& colours);

/// With the pen that `coverage` has.
void coverCurve(Coverage& coverage, const Projection& projection, const Curve& curve);

} // namespace mazewright
