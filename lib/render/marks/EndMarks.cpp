#include "render/marks/EndMarks.h"

#include "render/Marks.h"
#include "render/Outlines.h"
#include "render/marks/Copies.h"

#include <numbers>

namespace mazewright {

namespace {

struct Opening
{
    QPointF middle;
    QPointF outwards; ///< Of length 1.
};

std::optional<Opening> openingAt(const Maze& maze, const Projection& projection, Cell cell)
{
    std::vector<QPointF> doors;
    for (const Curve& way : waysToDoors(maze, cell))
        doors.push_back(projection.map(way.to));
    if (doors.empty())
        return {};
    const QPointF centre = projection.centre(cell);
    const double reach = QLineF(centre, doors.front()).length();
    // Two doors side by side are one opening.
    QLineF ray(centre, (doors.front() + doors.back()) / 2);
    if (ray.length() < reach / 2)
        ray.setP2(doors.front());
    const QPointF outwards = (ray.p2() - centre) / ray.length();
    return Opening{centre + reach * outwards, outwards};
}

/// Where one end's mark goes.
struct Mark
{
    Cell cell;
    bool isStart;
    std::optional<Opening> opening;
    QRectF box;
};

std::vector<Mark> marksOf(const RenderRequest& request, const Projection& projection, const EndMarks& marks,
                          double room)
{
    const Maze& maze = request.maze;
    const double gap =
        projection.scale * (request.style.lines == Lines::Passages ? 0.45 : 0.1 + request.style.wallWidth / 2);
    const double inner = std::ssize(maze.goals()) > mostFindableMarks ? 0.34 * projection.scale
                                                                      : markerRadius(request.style, projection.scale);
    std::vector<Mark> found;
    const auto add = [&](Cell cell, bool isStart) {
        if (!marks.areShown || cell.z != request.level)
            return;
        const std::optional<Opening> opening = openingAt(maze, projection, cell);
        const bool isPicture = !(isStart ? marks.startPicture : marks.goalPicture).isNull();
        const double outer =
            (std::min(room, isPicture ? room : std::max(1.6 * projection.scale, 0.6 * room)) * 0.96 - gap) / 2;
        const double half = opening ? std::max(outer, 0.15 * room) : inner * (isPicture ? 1.25 : 1);
        const QPointF centre = opening ? opening->middle + (gap + half) * opening->outwards : projection.centre(cell);
        found.push_back({cell, isStart, opening, {centre - QPointF(half, half), centre + QPointF(half, half)}});
    };
    for (const Cell goal : maze.goals())
        add(goal, false);
    if (maze.start())
        add(*maze.start(), true);
    return found;
}

void paintArrow(QPainter& painter, const QRectF& box, QPointF heading)
{
    QPolygonF arrow;
    for (const auto& [along, aside] :
         {std::pair(-1.0, -0.2), {0.05, -0.2}, {0.05, -0.66}, {1.0, 0.0}, {0.05, 0.66}, {0.05, 0.2}, {-1.0, 0.2}})
        arrow << box.center() + box.width() / 2 * (along * heading + aside * QPointF(-heading.y(), heading.x()));
    painter.drawPolygon(arrow);
}

void paintStar(QPainter& painter, QPointF centre, double radius)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        star << centre + radius * (corner % 2 == 0 ? 1.1 : 0.52) * QPointF(std::sin(angle), -std::cos(angle));
    }
    painter.drawPolygon(star);
}

/// A whole solution leads in through the entrance and out through the exit, as a smooth one does by itself.
void extendPath(QPainter& painter, const RenderRequest& request, const Projection& projection, const Mark& mark)
{
    const std::span<const Cell> path = request.frame.shownPath();
    if (!mark.opening || path.empty() || request.style.lines != Lines::Straight || !request.frame.showsWholePath() ||
        mark.cell != (mark.isStart ? path.front() : path.back()))
        return;
    painter.setPen(
        QPen(QColor(request.style.colours.path), pathWidth(request, projection.scale), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(projection.centre(mark.cell),
                     mark.opening->middle - 0.1 * projection.scale * mark.opening->outwards);
}

} // namespace

void paintEnds(QPainter& painter, const RenderRequest& request, const Projection& projection, const EndMarks& marks,
               double room)
{
    const Colours& colours = request.style.colours;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    std::vector<QPointF> stars;
    double starRadius = 0;
    for (const Mark& mark : marksOf(request, projection, marks, room)) {
        extendPath(painter, request, projection, mark);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(mark.isStart ? colours.start : colours.goal));
        const QImage& picture = mark.isStart ? marks.startPicture : marks.goalPicture;
        if (!picture.isNull() && (mark.isStart || std::ssize(request.maze.goals()) <= mostFindableMarks)) {
            QRectF target({}, QSizeF(picture.size()).scaled(mark.box.size(), Qt::KeepAspectRatio));
            target.moveCenter({});
            painter.save();
            painter.translate(mark.box.center());
            painter.rotate(-marks.mazeAngle);
            painter.drawImage(target, picture);
            painter.restore();
        } else if (mark.opening) {
            paintArrow(painter, mark.box, mark.isStart ? -mark.opening->outwards : mark.opening->outwards);
        } else if (mark.isStart) {
            painter.drawEllipse(mark.box.center(), mark.box.width() * 0.38, mark.box.width() * 0.38);
        } else {
            stars.push_back(mark.box.center());
            starRadius = mark.box.width() / 2;
        }
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colours.goal));
    paintCopies(painter, stars, [&](QPointF centre) { paintStar(painter, centre, starRadius); });
}

QRectF boundsOfEnds(const RenderRequest& request, const Projection& projection, const EndMarks& marks, double room)
{
    QRectF bounds;
    for (const Mark& mark : marksOf(request, projection, marks, room))
        bounds |= mark.box;
    return bounds;
}

} // namespace mazewright
