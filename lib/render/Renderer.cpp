#include "render/Renderer.h"

#include "base/Parallel.h"
#include "render/Marks.h"
#include "render/ground/Passages.h"
#include "render/ground/Raster.h"
#include "render/ground/TileRaster.h"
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
    if (request.style.lines != Lines::Passages)
        paintBridges(painter, request, projection, cells);
    if (strokesPath)
        forEachPath(request, [&](const RenderRequest& withPath) { strokePath(painter, withPath, projection, cells); });
    if (request.style.blackAndWhite)
        dotPath(painter, request, projection, cells);
    paintStairs(painter, request, projection, cells, census);
    paintWeights(painter, request, projection, cells);
    paintSearchMarks(painter, request, projection, cells);
    forEachPath(request, [&](const RenderRequest& withPath) { strokeRoute(painter, withPath, projection, cells); });
    paintMarkers(painter, request, projection, cells);
}

/// Where every wall is drawn, there is nothing to tell them from.
bool marksDrawnWalls(const RenderRequest& request, const std::vector<Area>& areas, RowCensus& census)
{
    if (!request.style.marksDrawnWalls)
        return false;
    const Maze& maze = request.maze;
    const Area near = areas.front().united(areas.back()).grown(1).intersected(maze.size().area());
    std::uint8_t origins = 0;
    for (int y = near.top; y < near.bottom; ++y) {
        const std::uint8_t* row = maze.originPlane().row(maze.size().rowOf({0, y, request.level}));
        for (int x = near.left; x < near.right; ++x)
            origins |= row[x];
    }
    return origins & wallFlags && census.hasGrownWalls(maze, request.level);
}

} // namespace

void Renderer::invalidate(Area area)
{
    m_pyramid.invalidate(area);
    m_census.invalidate(area);
}

bool Renderer::paintSquares(QImage& ground, const RenderRequest& request, const Projection& projection)
{
    if (projection.scale >= smallestWalledScale - 1e-6)
        rasterNear(ground, request, projection, marksDrawnWalls(request, projection.areasIn(ground.rect()), m_census));
    else
        rasterFar(ground, request, projection, m_pyramid);
    if (projection.scale >= smallestStrokedScale) {
        if (request.style.levelBelow && request.level > 0)
            rasterLevelBelow(ground, request, projection);
        return false;
    }
    forEachPath(request, [&](const RenderRequest& withPath) { plotPath(ground, withPath, projection); });
    return true;
}

bool Renderer::paintTiles(QImage& ground, const RenderRequest& request, const Projection& projection)
{
    const bool isNear = projection.scale >= smallestTiledScale - 1e-6;
    const bool marksDrawn = isNear && marksDrawnWalls(request, projection.areasIn(ground.rect()), m_census);
    if (!isNear)
        rasterTilesFar(ground, request, projection, m_pyramid, m_farColours);

    // Slanted walls take far longer than straight ones, so a large frame is shared among the cores.
    const int bands = std::clamp(ground.height() / 256, 1, int(m_coverages.size()));
    uchar* const pixels = ground.bits();
    forEachInParallel(bands, [&](int index) {
        const int top = ground.height() * index / bands;
        QImage band(pixels + top * ground.bytesPerLine(), ground.width(), ground.height() * (index + 1) / bands - top,
                    ground.format());
        const Projection ontoBand{projection.scale, projection.origin - QPointF(0, top), projection.size};
        Coverage& coverage = m_coverages[index];
        if (isNear)
            rasterTilesNear(band, request, ontoBand, marksDrawn, coverage);
        coverage.reset(band.size(), projection.scale);
        forEachPath(request, [&](const RenderRequest& withPath) {
            coverage.setPen(std::max(1.5, pathWidth(withPath, projection.scale)));
            for (const Area area : ontoBand.areasIn(band.rect()))
                forEachTrack(withPath, area, projection.scale,
                             [&](const Curve& track) { coverCurve(coverage, ontoBand, track); });
            coverage.inkInto(band, withPath.style.colours.path);
        });
    });
    return true;
}

void Renderer::paint(QPainter& painter, const RenderRequest& request, const QRectF& exposed)
{
    // Working in the device's own pixels keeps walls sharp at any zoom and on any screen.
    const QTransform toDevice = painter.deviceTransform();
    const Projection projection{toDevice.m11(), QPointF(toDevice.dx(), toDevice.dy()), request.maze.size()};
    // A little more than is asked for, as dots of a path are plotted only if they fit whole.
    const QRect pixels = toDevice.mapRect(exposed).toAlignedRect().adjusted(-4, -4, 4, 4);
    painter.save();
    painter.setWorldTransform(toDevice.inverted() * painter.worldTransform());

    m_pixels.resize(std::max(m_pixels.size(), std::size_t(pixels.width()) * pixels.height()));
    const Colours& colours = request.style.colours;
    const bool opaque = qAlpha(colours.backdrop) == 255 && qAlpha(colours.floor) == 255;
    QImage ground(reinterpret_cast<uchar*>(m_pixels.data()), pixels.width(), pixels.height(),
                  opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    const Projection ontoGround{projection.scale, projection.origin - pixels.topLeft(), projection.size};
    const bool hasPath = projection.size.isSquare() ? paintSquares(ground, request, ontoGround)
                                                    : paintTiles(ground, request, ontoGround);
    painter.drawImage(pixels.topLeft(), ground);
    for (const Area area : projection.areasIn(pixels))
        paintMarks(painter, request, projection, area, !hasPath, m_census);
    painter.restore();
}

void paintAsVectors(QPainter& painter, const RenderRequest& request, const Projection& projection, Progress& progress)
{
    if (request.style.lines == Lines::Passages)
        paintPassages(painter, request, projection, progress);
    else
        paintGroundAsVectors(painter, request, projection, progress);
    RowCensus census;
    paintMarks(painter, request, projection, request.maze.size().area(), true, census);
}

} // namespace mazewright
