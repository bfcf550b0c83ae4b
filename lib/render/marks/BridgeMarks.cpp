// A crossing, as a narrow bridge with rails. The walls of the tunnel run up to them, and its mouths lie in shadow.
#include "render/Marks.h"
#include "render/ground/Raster.h"
#include "render/marks/Copies.h"

#include <QPaintEngine>

#include <numeric>

namespace mazewright {

namespace {

/// The top left ones, by whether the bridges run across and whether they are shown as drawn.
std::array<std::vector<QPointF>, 4> cornersOfBridges(const RenderRequest& request, const Projection& projection,
                                                     Area cells, bool onPixels)
{
    const Maze& maze = request.maze;
    std::array<std::vector<QPointF>, 4> corners;
    for (int y = cells.top; y < cells.bottom; ++y) {
        const std::uint8_t* flags = maze.flagPlane().row(maze.size().rowOf({0, y, request.level}));
        if (!(std::accumulate(flags + cells.left, flags + cells.right, std::uint8_t(0), std::bit_or<std::uint8_t>()) &
              Crossing))
            continue;
        for (int x = cells.left; x < cells.right; ++x) {
            if (!(flags[x] & Crossing))
                continue;
            const bool isDrawn = request.style.marksDrawnWalls && maze.origins({x, y, request.level}) & wallFlags;
            corners[(flags[x] & WallNorth) + 2 * isDrawn].push_back(
                onPixels ? QPointF(projection.column(x), projection.row(y)) : projection.box({x, y}).topLeft());
        }
    }
    return corners;
}

} // namespace

void paintBridges(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    const Maze& maze = request.maze;
    const bool onPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    if (!maze.mayHaveCrossings() || cells.isEmpty() || (onPixels && projection.scale < smallestBridgedScale))
        return;

    const auto corners = cornersOfBridges(request, projection, cells, onPixels);
    const double side = onPixels ? std::round(projection.scale) : projection.scale;
    const double inset = onPixels ? std::round(bridgeInset * side) : bridgeInset * side;
    const double half = (onPixels ? wallPixels(request.style, projection.scale) : request.style.wallWidth * side) / 2;
    QColor shadow(request.style.colours.wall);
    shadow.setAlpha(side >= 10 && !request.style.blackAndWhite ? 36 : 0);
    painter.setRenderHint(QPainter::Antialiasing, !onPixels);
    for (int kind = 0; kind < 4; ++kind) {
        const bool runsAcross = kind % 2 == 1;
        const QColor ink(kind < 2 ? request.style.colours.wall : request.style.colours.drawnWall);
        const auto paintBridge = [&](QPainter& target, QPointF corner) {
            const auto fill = [&](QPointF from, QPointF to, double spread, const QColor& colour) {
                const QRectF box = runsAcross ? QRectF(from, to) : QRectF(from.transposed(), to.transposed());
                target.fillRect(box.normalized().translated(corner).adjusted(-spread, -spread, spread, spread), colour);
            };
            for (const auto& [edge, rail] : {std::pair(0.0, inset), std::pair(side, side - inset)}) {
                // It deepens in steps, like stairs that lead down.
                for (const double reach : {2.0, 1.35, 0.7})
                    fill({0, rail + reach * (edge - rail)}, {side, rail}, 0, shadow);
                fill({0, rail}, {side, rail}, half, ink);
                fill({0, edge}, {0, rail}, half, ink);
                fill({side, edge}, {side, rail}, half, ink);
            }
        };
        if (!onPixels || std::ssize(corners[kind]) < 100) {
            paintCopies(painter, corners[kind], [&](QPointF corner) { paintBridge(painter, corner); });
            continue;
        }
        // A crowd of them is stamped.
        const QPoint margin = QPoint(1, 1) * int(inset + half + 1);
        QImage stamp(int(side) + 2 * margin.x(), int(side) + 2 * margin.y(), QImage::Format_ARGB32_Premultiplied);
        stamp.fill(Qt::transparent);
        QPainter onStamp(&stamp);
        paintBridge(onStamp, margin);
        onStamp.end();
        for (const QPointF corner : corners[kind])
            painter.drawImage(corner.toPoint() - margin, stamp);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace mazewright
