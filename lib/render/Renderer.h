// The one painter of mazes, for the screen and for every picture.
#pragma once

#include "render/RenderRequest.h"
#include "render/RowCensus.h"
#include "render/ground/Coverage.h"
#include "render/ground/ShadePyramid.h"

#include <QImage>

class QPainter;

namespace mazewright {

class Renderer
{
public:
    /// The painter's unit is one cell, and so is that of `exposed`, which is covered whole and a little more.
    void paint(QPainter& painter, const RenderRequest& request, const QRectF& exposed);
    /// Must be told of every change to the maze between two calls to paint().
    void invalidate(Area area);

private:
    /// Return whether they have drawn the path too.
    bool paintSquares(QImage& ground, const RenderRequest& request, const Projection& projection);
    bool paintTiles(QImage& ground, const RenderRequest& request, const Projection& projection);

    ShadePyramid m_pyramid;
    RowCensus m_census;
    std::array<Coverage, 4> m_coverages; ///< One for each band of a frame.
    std::vector<QRgb> m_pixels;
    std::vector<QRgb> m_farColours;
};

/// What a Renderer paints, as paths and no pixels, for vector files and print. The painter works in the projection's
/// units.
void paintAsVectors(QPainter& painter, const RenderRequest& request, const Projection& projection, Progress& progress);

} // namespace mazewright
