#include "render/Renderer.h"

#include "render/Marks.h"
#include "render/ground/Raster.h"
#include "render/ground/Vector.h"

namespace mazewright {
namespace {

template <class PaintPath>
void forEachPath(const RenderRequest& request, PaintPath paintPath)
{
    paintPath(request);
    if (request.difference) {
        Style second = request.style;
        second.colours.path = second.colours.secondPath;
        paintPath(RenderRequest{request.maze, request.level, second, request.difference->other});
    }
}

void paintMarks(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells,
                bool strokesPath, RowCensus& census)
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (strokesPath)
        forEachPath(request, [&](const RenderRequest& withPath) { strokePath(painter, withPath, projection, cells); });
    paintStairs(painter, request, projection, cells, census);
    paintWeights(painter, request, projection, cells);
    paintSearchMarks(painter, request, projection, cells);
    forEachPath(request, [&](const RenderRequest& withPath) { strokeRoute(painter, withPath, projection, cells); });
    paintMarkers(painter, request, projection, cells);
}

/// Where every wall is drawn, there is nothing to tell them from.
bool marksDrawnWalls(const RenderRequest& request, Area cells, RowCensus& census)
{
    if (!request.style.marksDrawnWalls)
        return false;
    const Maze& maze = request.maze;
    const Area near = cells.grown(1).intersected(maze.size().area());
    std::uint8_t origins = 0;
    for (int y = near.top; y < near.bottom; ++y) {
        const std::uint8_t* row = maze.originPlane().row(maze.size().rowOf({0, y, request.level}));
        for (int x = near.left; x < near.right; ++x)
            origins |= row[x];
    }
    return origins & (KeptNorth | KeptWest) && census.hasGrownWalls(maze, request.level);
}

} // namespace

void Renderer::invalidate(Area area)
{
    m_pyramid.invalidate(area);
    m_census.invalidate(area);
}

void Renderer::paint(QPainter& painter, const RenderRequest& request, const QRectF& exposed)
{
    // Working in the device's own pixels keeps walls sharp at any zoom and on any screen.
    const QTransform toDevice = painter.deviceTransform();
    const Projection projection{toDevice.m11(), QPointF(toDevice.dx(), toDevice.dy())};
    // A little more than is asked for, as dots of a path are plotted only if they fit whole.
    const QRect pixels = toDevice.mapRect(exposed).toAlignedRect().adjusted(-4, -4, 4, 4);
    painter.save();
    painter.setWorldTransform(toDevice.inverted() * painter.worldTransform());

    m_pixels.resize(std::size_t(pixels.width()) * pixels.height());
    const Colours& colours = request.style.colours;
    const bool opaque = qAlpha(colours.backdrop) == 255 && qAlpha(colours.floor) == 255;
    QImage ground(reinterpret_cast<uchar*>(m_pixels.data()), pixels.width(), pixels.height(),
                  opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    const Projection ontoGround{projection.scale, projection.origin - pixels.topLeft()};
    if (projection.scale >= smallestWalledScale - 1e-6)
        rasterNear(ground, request, ontoGround, marksDrawnWalls(request, projection.cellsIn(pixels), m_census));
    else
        rasterFar(ground, request, ontoGround, m_pyramid);
    if (request.style.levelBelow && request.level > 0 && projection.scale >= smallestStrokedScale)
        rasterLevelBelow(ground, request, ontoGround);
    const bool strokesPath = projection.scale >= smallestStrokedScale;
    if (!strokesPath)
        forEachPath(request, [&](const RenderRequest& withPath) { plotPath(ground, withPath, ontoGround); });
    painter.drawImage(pixels.topLeft(), ground);
    paintMarks(painter, request, projection, projection.cellsIn(pixels).intersected(request.maze.size().area()),
               strokesPath, m_census);
    painter.restore();
}

void paintAsVectors(QPainter& painter, const RenderRequest& request, const Projection& projection, Progress& progress)
{
    paintGroundAsVectors(painter, request, projection, progress);
    RowCensus census;
    paintMarks(painter, request, projection, request.maze.size().area(), true, census);
}

} // namespace mazewright
