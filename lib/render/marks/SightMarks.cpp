#include "language/Language.h"
#include "render/Marks.h"

#include <QPainterPath>

namespace mazewright {
namespace {

bool mayCross(Area area, Point a, Point b)
{
    return std::max(a.x, b.x) >= area.left && std::min(a.x, b.x) <= area.right && std::max(a.y, b.y) >= area.top &&
           std::min(a.y, b.y) <= area.bottom;
}

/// An arrow from the start along the first leg, with its compass degrees.
void paintHeading(QPainter& painter, const RenderRequest& request, const Projection& projection)
{
    const Solution& solution = request.frame.run->solution;
    const double reach = std::clamp(projection.scale * 0.9, 22.0, 48.0);
    const QPointF start = projection.map(solution.route.front());
    const QColor colour(request.style.colours.start);
    painter.save();
    painter.translate(start);
    painter.rotate(*solution.heading());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{0, -reach}, {reach * 0.2, -reach * 0.6}, {-reach * 0.2, -reach * 0.6}}));
    painter.restore();

    QFont font;
    font.setPixelSize(int(reach * 0.2 + 7));
    font.setWeight(QFont::DemiBold);
    const QString text = formatDecimal(*solution.heading(), 0) + u'°';
    QRectF plate = QFontMetricsF(font).boundingRect(text).adjusted(-4, 0, 4, 0);
    const bool labelsBelow = solution.route[1].y < solution.route[0].y || solution.route[0].y < 1;
    plate.moveCenter(start + QPointF(0, (labelsBelow ? 1 : -1) * (reach * 0.42 + plate.height() * 0.6)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace

void paintSights(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    const SightLog& log = request.frame.trace()->sights;
    if (log.level != request.level)
        return;
    // The latest lines, as many as a frame has time for.
    constexpr std::size_t mostLines = 6000;
    const std::span<const SightLog::Line> lines = log.linesUntil(request.frame.tick);
    QList<QLineF> older;
    QList<QLineF> latest;
    std::array<QList<QPointF>, 2> nodes;
    for (auto line = lines.rbegin(); line != lines.rend() && std::size_t(older.size()) < mostLines; ++line) {
        const SightLog::Node& from = log.nodes[line->from];
        const SightLog::Node& to = log.nodes[line->to];
        if (!mayCross(cells, from.point(), to.point()))
            continue;
        (from.examinedAt == request.frame.tick ? latest : older)
            << QLineF(projection.map(from.point()), projection.map(to.point()));
        nodes[to.examinedAt <= request.frame.tick] << projection.map(to.point());
    }

    const Colours& colours = request.style.colours;
    const bool isSparse = older.size() < 600;
    painter.setRenderHint(QPainter::Antialiasing, isSparse);
    painter.setPen(QPen(QColor(mix(colours.search[1], colours.path, 70)), isSparse ? 1 : 0));
    painter.drawLines(older);
    painter.setPen(QPen(QColor(colours.secondPath), 1.5));
    painter.drawLines(latest);

    const double radius = std::clamp(projection.scale * 0.11, 1.0, 5.5);
    for (const int examined : {1, 0}) {
        const QColor fill(examined ? mix(colours.search[1], colours.path, 120) : colours.search[0]);
        painter.setPen(examined ? QPen(Qt::NoPen) : QPen(QColor(colours.text), 1));
        painter.setBrush(fill);
        for (const QPointF node : nodes[examined]) {
            if (isSparse && radius > 1.5)
                painter.drawEllipse(node, radius, radius);
            else
                painter.fillRect(QRectF(node.x() - radius, node.y() - radius, 2 * radius, 2 * radius).toRect(), fill);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void strokeRoute(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    const std::span<const Point> route = request.frame.shownRoute();
    if (route.size() < 2 || request.frame.run->solution.level != request.level)
        return;
    QPainterPath path;
    QPointF last = projection.map(route.front());
    for (std::size_t at = 1; at < route.size(); ++at) {
        const QPointF next = projection.map(route[at]);
        // From afar, many bends fall within one pixel.
        if ((next - last).manhattanLength() < 2 && at + 1 < route.size())
            continue;
        if (mayCross(cells.grown(1), route[at - 1], route[at])) {
            if (path.isEmpty() || path.currentPosition() != last)
                path.moveTo(last);
            path.lineTo(next);
        }
        last = next;
    }
    painter.strokePath(path, QPen(QColor(request.style.colours.path),
                                  std::max(2.0, pathWidth(request, projection.scale) * 0.7), Qt::SolidLine,
                                  Qt::RoundCap, Qt::RoundJoin));
    if (request.frame.showsWholePath() && request.frame.trace())
        paintHeading(painter, request, projection);
}

} // namespace mazewright
