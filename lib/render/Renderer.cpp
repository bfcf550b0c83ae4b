#include "render/Renderer.h"

#include "render/Marks.h"
#include "render/Raster.h"
#include "render/Vector.h"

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
                bool strokesPath)
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (strokesPath)
        forEachPath(request, [&](const RenderRequest& withPath) { strokePath(painter, withPath, projection, cells); });
    paintGroundMarks(painter, request, projection, cells);
    paintSearchMarks(painter, request, projection, cells);
    forEachPath(request, [&](const RenderRequest& withPath) { strokeRoute(painter, withPath, projection, cells); });
    paintMarkers(painter, request, projection, cells);
}

} // namespace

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
        rasterNear(ground, request, ontoGround);
    else
        rasterFar(ground, request, ontoGround, m_pyramid);
    if (request.style.levelBelow && request.level > 0 && projection.scale >= smallestStrokedScale)
        rasterLevelBelow(ground, request, ontoGround);
    const bool strokesPath = projection.scale >= smallestStrokedScale;
    if (!strokesPath)
        forEachPath(request, [&](const RenderRequest& withPath) { plotPath(ground, withPath, ontoGround); });
    painter.drawImage(pixels.topLeft(), ground);
    paintMarks(painter, request, projection, projection.cellsIn(pixels).intersected(request.maze.size().area()),
               strokesPath);
    painter.restore();
}

void paintAsVectors(QPainter& painter, const RenderRequest& request, const Projection& projection, Progress& progress)
{
    paintGroundAsVectors(painter, request, projection, progress);
    paintMarks(painter, request, projection, request.maze.size().area(), true);
}

} // namespace mazewright
