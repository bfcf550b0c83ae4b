#include "render/Renderer.h"

#include "render/Marks.h"
#include "render/Raster.h"
#include "render/Vector.h"

namespace mazewright {
namespace {

template <class PaintPath>
void forEachPath(const Sheet& sheet, PaintPath paintPath)
{
    paintPath(sheet);
    if (sheet.difference) {
        Style second = sheet.style;
        second.colours.path = second.colours.secondPath;
        paintPath(Sheet{sheet.maze, sheet.level, second, sheet.difference->other});
    }
}

void paintMarks(QPainter& painter, const Sheet& sheet, const Projection& projection, Area cells, bool strokesPath)
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (strokesPath)
        forEachPath(sheet, [&](const Sheet& withPath) { strokePath(painter, withPath, projection, cells); });
    paintGroundMarks(painter, sheet, projection, cells);
    paintSearchMarks(painter, sheet, projection, cells);
    forEachPath(sheet, [&](const Sheet& withPath) { strokeRoute(painter, withPath, projection, cells); });
    paintMarkers(painter, sheet, projection, cells);
}

} // namespace

void Renderer::paint(QPainter& painter, const Sheet& sheet, const QRectF& exposed)
{
    // Working in the device's own pixels keeps walls sharp at any zoom and on any screen.
    const QTransform toDevice = painter.deviceTransform();
    const Projection projection{toDevice.m11(), QPointF(toDevice.dx(), toDevice.dy())};
    // A little more than is asked for, as dots of a path are plotted only if they fit whole.
    const QRect pixels = toDevice.mapRect(exposed).toAlignedRect().adjusted(-4, -4, 4, 4);
    painter.save();
    painter.setWorldTransform(toDevice.inverted() * painter.worldTransform());

    m_pixels.resize(std::size_t(pixels.width()) * pixels.height());
    const Colours& colours = sheet.style.colours;
    const bool opaque = qAlpha(colours.backdrop) == 255 && qAlpha(colours.floor) == 255;
    QImage ground(reinterpret_cast<uchar*>(m_pixels.data()), pixels.width(), pixels.height(),
                  opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    const Projection ontoGround{projection.scale, projection.origin - pixels.topLeft()};
    if (projection.scale >= smallestWalledScale - 1e-6)
        rasterNear(ground, sheet, ontoGround);
    else
        rasterFar(ground, sheet, ontoGround, m_pyramid);
    if (sheet.style.levelBelow && sheet.level > 0 && projection.scale >= smallestStrokedScale)
        rasterLevelBelow(ground, sheet, ontoGround);
    const bool strokesPath = projection.scale >= smallestStrokedScale;
    if (!strokesPath)
        forEachPath(sheet, [&](const Sheet& withPath) { plotPath(ground, withPath, ontoGround); });
    painter.drawImage(pixels.topLeft(), ground);
    paintMarks(painter, sheet, projection, projection.cellsIn(pixels).intersected(sheet.maze.size().area()),
               strokesPath);
    painter.restore();
}

void paintAsShapes(QPainter& painter, const Sheet& sheet, const Projection& projection, Progress& progress)
{
    paintGroundAsShapes(painter, sheet, projection, progress);
    paintMarks(painter, sheet, projection, sheet.maze.size().area(), true);
}

} // namespace mazewright
