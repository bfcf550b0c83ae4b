// Floor, search and walls, written as scan lines: the time depends on the pixels, not on the size of the maze.
#pragma once

#include "render/RenderRequest.h"
#include "render/ground/ShadePyramid.h"

#include <QImage>

namespace mazewright {

class CellColours;

/// Below this many pixels a cell, walls can only be shown as a shade.
constexpr double smallestWalledScale = 2;

int wallPixels(const Style& style, double scale);

/// This and rasterFar() fill all of `image`, which is premultiplied ARGB; `projection` maps into it.
void rasterNear(QImage& image, const RenderRequest& request, const Projection& projection,
                bool marksDrawnWalls = false);
/// Lets the walls and blocks of the level below show through a near raster.
void rasterLevelBelow(QImage& image, const RenderRequest& request, const Projection& projection);
void rasterFar(QImage& image, const RenderRequest& request, const Projection& projection, ShadePyramid& pyramid);

/// Which of the pyramid's tiers suits a scale.
int farTierOf(Size size, double scale);
/// The colours of a run of that tier's squares.
void shadeSquares(std::span<QRgb> colours, const RenderRequest& request, const CellColours& cellColours,
                  ShadePyramid& pyramid, int tier, int first, int row);

/// From this many pixels a cell, a crossing is drawn as a bridge.
constexpr double smallestBridgedScale = 4;
/// Maze::wallsOfRow(), without the walls of crossings, which their bridges stand for.
void wallsBesideBridges(const Maze& maze, Cell first, std::span<std::uint8_t> walls);

} // namespace mazewright
