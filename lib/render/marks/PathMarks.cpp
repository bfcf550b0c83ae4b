#include "render/Marks.h"
#include "render/Outlines.h"
#include "render/marks/Copies.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace mazewright {
namespace {

bool isTunnel(const QLine& move)
{
    return std::abs(move.dx()) == 2 || std::abs(move.dy()) == 2;
}

/// The path's straight stretches within view, and apart from them its tunnels.
std::vector<QLine> stretchesIn(const RenderRequest& request, Area cells, std::vector<QLine>& tunnels)
{
    const std::span<const Cell> path = request.frame.shownPath();
    const Area near = cells.grown(2);
    std::vector<QLine> stretches;
    QPoint heading;
    for (std::size_t at = 1; at < path.size(); ++at) {
        const Cell from = path[at - 1];
        const Cell to = path[at];
        if (!near.contains(to) || from.z != request.level || to.z != request.level)
            continue;
        const QLine move(from.x, from.y, to.x, to.y);
        if (isTunnel(move)) {
            tunnels.push_back(move);
            heading = {};
            continue;
        }
        const bool straightOn = std::exchange(heading, move.p2() - move.p1()) == move.p2() - move.p1();
        if (straightOn && stretches.back().p2() == move.p1())
            stretches.back().setP2(move.p2());
        else
            stretches.push_back(move);
    }
    return stretches;
}

/// The path ends at one rail of the bridge, and goes on from the other.
void strokeTunnels(QPainter& painter, const Projection& projection, const std::vector<QLine>& tunnels, const QPen& pen,
                   double wallWidth)
{
    const double share = (0.5 + bridgeInset - wallWidth / 2) / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.brush());
    for (const QLine& tunnel : tunnels) {
        const QLineF line(projection.centre({tunnel.x1(), tunnel.y1()}), projection.centre({tunnel.x2(), tunnel.y2()}));
        const QPointF half = QPointF(tunnel.dx() == 0, tunnel.dy() == 0) * pen.widthF() / 2;
        for (const auto& [end, rail] :
             {std::pair(line.p1(), line.pointAt(share)), std::pair(line.p2(), line.pointAt(1 - share))}) {
            painter.drawRect(QRectF(end, rail).normalized().adjusted(-half.x(), -half.y(), half.x(), half.y()));
            painter.drawEllipse(end, pen.widthF() / 2, pen.widthF() / 2);
        }
    }
}

/// With smooth bends, and a gap at each tunnel.
QPainterPath smoothPath(const RenderRequest& request, const Projection& projection)
{
    const std::span<const Cell> cells = request.frame.shownPath();
    QPainterPath path;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        std::vector<Curve> ways;
        for (const std::size_t other : {at - 1, at + 1}) {
            if (other < cells.size() && cells[other].z == request.level && cells[at].z == request.level)
                ways.push_back(wayTowards(projection.size, cells[at], cells[other]));
        }
        // It leads in through the entrance and out through the exit.
        if (ways.size() == 1 && request.frame.showsWholePath() && (at == 0 || at + 1 == cells.size())) {
            if (const std::vector<Curve> doors = waysToDoors(request.maze, cells[at]); !doors.empty())
                ways.push_back(doors.front());
        }
        addWays(path, projection, ways);
    }
    return path;
}

} // namespace

double pathWidth(const RenderRequest& request, double scale)
{
    if (request.style.blackAndWhite || request.style.hasBoldPath)
        return scale * std::clamp(0.62 - request.style.wallWidth, 0.2, 0.44);
    // The first path of a difference is wider, to show on both sides of the second where they run together.
    return std::clamp(scale * 0.22, std::min(2.0, scale * 0.4), 5.0 + scale * 0.03) * (request.difference ? 1.9 : 1);
}

std::vector<Cell> pathCellsIn(const RenderRequest& request, Area cells)
{
    std::vector<Cell> onPath;
    std::ranges::copy_if(request.frame.shownPath(), std::back_inserter(onPath),
                         [cells](Cell cell) { return cells.contains(cell); });
    std::ranges::sort(onPath);
    return onPath;
}

void paintPlates(QPainter& painter, std::span<const QPointF> centres, double fontSize, int digits, const QColor& colour)
{
    constexpr double smallestRounded = 12;
    QRectF plate(0, 0, fontSize * (0.64 * digits + 0.35), fontSize * 1.3);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    paintCopies(painter, centres, [&](QPointF centre) {
        plate.moveCenter(centre);
        if (plate.height() < smallestRounded)
            painter.fillRect(plate.toRect(), colour);
        else
            painter.drawRoundedRect(plate, plate.height() * 0.3, plate.height() * 0.3);
    });
}

void dotPath(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    if (projection.scale < smallestStrokedScale)
        return;
    const std::span<const Cell> path = request.frame.shownPath();
    const Area near = cells.grown(2);
    std::vector<QPointF> places;
    for (std::size_t at = 1; at < path.size(); ++at) {
        if (path[at - 1].z == request.level && path[at].z == request.level && near.contains(path[at]))
            places.push_back(projection.map(wayTowards(projection.size, path[at - 1], path[at]).to));
    }
    const double radius = 0.26 * pathWidth(request, projection.scale);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(request.style.colours.wall));
    paintCopies(painter, places, [&](QPointF place) { painter.drawEllipse(place, radius, radius); });
}

void plotPath(QImage& image, const RenderRequest& request, const Projection& projection)
{
    const int dot = std::max(2, int(std::ceil(projection.scale)) - (projection.scale > 2));
    const QRgb colour = request.style.colours.path;
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const int width = image.width();
    const int height = image.height();
    // In half cells and fixed point, as a path may have millions of cells.
    constexpr int fraction = 24;
    const auto fixed = [](double value) { return std::int64_t(std::ldexp(value, fraction)); };
    const std::int64_t perHalfCell = fixed(projection.scale / 2);
    const QPointF corner =
        projection.centre({}) - QPointF(dot, dot) / 2 + QPointF(1, 1) * (projection.scale >= 2 ? 0.99 : 0.5);
    const std::int64_t left = fixed(corner.x());
    const std::int64_t top = fixed(corner.y());
    const auto plot = [&](int halfX, int halfY) {
        const auto x = int((left + halfX * perHalfCell) >> fraction);
        const auto y = int((top + halfY * perHalfCell) >> fraction);
        if (x < 0 || y < 0 || x + dot > width || y + dot > height)
            return;
        for (QRgb* line = pixels + y * width + x; line < pixels + (y + dot) * width; line += width)
            std::fill_n(line, dot, colour);
    };

    const std::span<const Cell> path = request.frame.shownPath();
    const auto stride = std::size_t(std::max(1.0, 1 / projection.scale));
    for (std::size_t at = 0; at < path.size(); at += stride) {
        const Cell cell = path[at];
        if (cell.z != request.level)
            continue;
        plot(2 * cell.x, 2 * cell.y);
        if (projection.scale > 2 && at > 0)
            plot(cell.x + path[at - 1].x, cell.y + path[at - 1].y);
    }
}

void forEachTrack(const RenderRequest& request, Area cells, double scale,
                  const std::function<void(const Curve&)>& visit)
{
    const Size size = request.maze.size();
    const Tiling& tiling = tilingOf(size);
    const std::span<const Cell> path = request.frame.shownPath();
    const auto stride = std::size_t(std::max(1.0, 3 / scale));
    for (std::size_t at = 0; at + 1 < path.size(); at += stride) {
        const Cell from = path[at];
        const Cell to = path[std::min(at + stride, path.size() - 1)];
        if (cells.contains(to) && from.z == request.level && to.z == request.level)
            visit(stride == 1 ? tiling.trackOf(size, from, to) : Curve{size.centreOf(from), size.centreOf(to)});
    }
}

void strokePath(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    const auto centre = [&](QPoint cell) { return projection.centre({cell.x(), cell.y()}); };
    const double width = pathWidth(request, projection.scale);
    const QColor colour(request.style.colours.path);
    const QPen pen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (request.style.lines != Lines::Straight) {
        painter.strokePath(smoothPath(request, projection), pen);
        return;
    }
    if (!projection.size.isSquare()) {
        QPainterPath path;
        forEachTrack(request, cells, std::max(projection.scale, smallestStrokedScale),
                     [&](const Curve& track) { addCurve(path, projection, track); });
        painter.strokePath(path, pen);
        return;
    }

    std::vector<QLine> tunnels;
    const std::vector<QLine> stretches = stretchesIn(request, cells, tunnels);
    strokeTunnels(painter, projection, tunnels, pen, request.style.wallWidth);

    // Smooth ends cost too much when there are thousands.
    constexpr std::size_t mostSmoothStretches = 500;
    const bool onPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    QPainterPath smooth;
    for (const QLine& stretch : stretches) {
        const QPointF from = centre(stretch.p1());
        const QPointF to = centre(stretch.p2());
        if (onPixels && stretches.size() > mostSmoothStretches && (stretch.dx() == 0 || stretch.dy() == 0)) {
            const QRectF line = QRectF(from, to).normalized();
            painter.fillRect(line.adjusted(-width / 2, -width / 2, width / 2, width / 2).toRect(), colour);
            continue;
        }
        if (smooth.isEmpty() || smooth.currentPosition() != from)
            smooth.moveTo(from);
        smooth.lineTo(to);
    }
    if (!smooth.isEmpty())
        painter.strokePath(smooth, pen);
}

} // namespace mazewright
