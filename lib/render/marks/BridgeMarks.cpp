// A crossing, as a narrow bridge with rails. The walls of the tunnel run up to them, and its mouths lie in shadow.
#include "render/Marks.h"
#include "render/ground/Raster.h"
#include "render/marks/Copies.h"

#include <QPaintEngine>

#include <numeric>

namespace mazewright {

void paintBridges(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    const Maze& maze = request.maze;
    const bool onPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    if (!maze.size().isSquare() || cells.isEmpty() || (onPixels && projection.scale < smallestBridgedScale))
        return;

    // Their top left corners: of those that run down, and of those that run across.
    std::array<std::vector<QPointF>, 2> corners;
    for (int y = cells.top; y < cells.bottom; ++y) {
        const std::uint8_t* flags = maze.flagPlane().row(maze.size().rowOf({0, y, request.level}));
        if (!(std::accumulate(flags + cells.left, flags + cells.right, std::uint8_t(0), std::bit_or<std::uint8_t>()) &
              Crossing))
            continue;
        for (int x = cells.left; x < cells.right; ++x) {
            if (flags[x] & Crossing)
                corners[flags[x] & WallNorth].push_back(onPixels ? QPointF(projection.column(x), projection.row(y))
                                                                 : projection.box({x, y}).topLeft());
        }
    }

    const double side = onPixels ? std::round(projection.scale) : projection.scale;
    const double inset = onPixels ? std::round(bridgeInset * side) : bridgeInset * side;
    const double half = (onPixels ? wallPixels(request.style, projection.scale) : request.style.wallWidth * side) / 2;
    const QColor ink(request.style.colours.wall);
    QColor shadow = ink;
    shadow.setAlpha(side >= 10 ? 60 : 0);
    painter.setRenderHint(QPainter::Antialiasing, !onPixels);
    for (const bool runsAcross : {false, true}) {
        paintCopies(painter, corners[runsAcross], [&](QPointF corner) {
            const auto fill = [&](QPointF from, QPointF to, double spread, const QColor& colour) {
                const QRectF box = runsAcross ? QRectF(from, to) : QRectF(from.transposed(), to.transposed());
                painter.fillRect(box.normalized().translated(corner).adjusted(-spread, -spread, spread, spread),
                                 colour);
            };
            for (const auto& [edge, rail] : {std::pair(0.0, inset), std::pair(side, side - inset)}) {
                if (shadow.alpha() > 0)
                    fill({0, edge}, {side, rail}, 0, shadow);
                fill({0, rail}, {side, rail}, half, ink);
                fill({0, edge}, {0, rail}, half, ink);
                fill({side, edge}, {side, rail}, half, ink);
            }
        });
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace mazewright
