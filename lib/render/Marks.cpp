#include "render/Marks.h"

#include "render/Characters.h"
#include "render/marks/Copies.h"
#include "render/marks/NumberLabels.h"

#include <map>

namespace mazewright {
namespace {

void fillPolygon(QPainter& painter, QPointF centre, double radius, std::initializer_list<QPointF> corners)
{
    QPolygonF polygon;
    for (const QPointF corner : corners)
        polygon << centre + radius * corner;
    painter.drawPolygon(polygon);
}

void paintStart(QPainter& painter, const Colours& colours, QPointF centre, double radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colours.start));
    painter.drawEllipse(centre, radius, radius);
    painter.setBrush(Qt::white);
    fillPolygon(painter, centre, radius, {{-0.3, -0.48}, {0.52, 0}, {-0.3, 0.48}});
}

void paintGoal(QPainter& painter, const Colours& colours, QPointF centre, double radius)
{
    const double half = radius * 0.94;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colours.goal));
    painter.drawRoundedRect(QRectF(centre - QPointF(half, half), centre + QPointF(half, half)), radius * 0.4,
                            radius * 0.4);
    painter.setBrush(Qt::white);
    fillPolygon(painter, centre, radius, {{-0.42, -0.58}, {0.58, -0.2}, {-0.24, 0.14}, {-0.24, 0.6}, {-0.42, 0.6}});
}

/// A ring for a fruit, a triangle for a rival and a diamond for a ghost.
void paintPlainPiece(QPainter& painter, const Colours& colours, PieceKind kind, QPointF centre, double radius)
{
    painter.setPen(QPen(QColor(colours.wall), radius / 4));
    painter.setBrush(QColor(colours.floor));
    if (kind == PieceKind::Fruit)
        painter.drawEllipse(centre, radius * 0.6, radius * 0.6);
    else if (kind == PieceKind::Rival)
        fillPolygon(painter, centre, radius, {{0, -0.8}, {0.8, 0.6}, {-0.8, 0.6}});
    else
        fillPolygon(painter, centre, radius, {{0, -0.85}, {0.7, 0}, {0, 0.85}, {-0.7, 0}});
}

} // namespace

void paintWeights(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    if (projection.scale < 18)
        return;
    const Maze& maze = request.maze;
    const Colours& colours = request.style.colours;
    const Trace* trace = numbersCells(request, projection.scale) ? request.frame.trace() : nullptr;
    const double size = projection.scale * 0.4;
    NumberLabels plain(size);
    NumberLabels onPlates = plain;
    std::optional<std::vector<Cell>> onPath;
    std::map<int, std::vector<QPointF>> platesByDigits;
    forEachCell(cells, request.level, [&](Cell cell) {
        const int weight = maze.weight(cell);
        if (weight == 1 || maze.hasStairs(cell) ||
            (trace && trace->label(MainLayer, maze.size().indexOf(cell), request.frame.moment)))
            return;
        if (!onPath)
            onPath = pathCellsIn(request, cells);
        const bool isOnPath = std::ranges::binary_search(*onPath, cell);
        if (isOnPath)
            platesByDigits[NumberLabels::digitsOf(weight)].push_back(projection.centre(cell));
        (isOnPath ? onPlates : plain).add(weight, projection.centre(cell));
    });
    for (const auto& [digits, centres] : platesByDigits)
        paintPlates(painter, centres, size, digits, QColor(colours.path));
    plain.draw(painter, QColor(colours.text));
    onPlates.draw(painter, QColor(request.style.blackAndWhite ? colours.text : colours.floor));
}

double markerRadius(const Style& style, double scale)
{
    constexpr double findableRadius = 7;
    return std::max(scale * 0.34, scale < style.findableBelow ? findableRadius : 0);
}

void paintMarker(QPainter& painter, const Colours& colours, const Marker& marker, QPointF centre, double radius)
{
    if (marker.kind == Marker::GamePiece)
        paintPiece(painter, marker.piece.kind, {centre, radius * 1.06});
    else
        (marker.kind == Marker::Start ? paintStart : paintGoal)(painter, colours, centre, radius);
}

void paintMarkers(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    if (!request.style.markers)
        return;
    const Maze& maze = request.maze;
    const Colours& colours = request.style.colours;
    const double radius = markerRadius(request.style, projection.scale);
    const Area near = cells.grown(int(radius / projection.scale) + 1);
    const bool showsPieces = !request.isInPlay && (projection.scale >= 6 || maze.fixtures().pieces.size() <=
                                                                                10 * std::size_t(mostFindableMarks));
    const bool fillsCells =
        std::ssize(maze.goals()) > mostFindableMarks && projection.scale < request.style.findableBelow;

    std::map<PieceKind, std::vector<QPointF>> pieces;
    std::vector<QPointF> goals;
    std::optional<Marker> start;
    forEachMarker(maze, [&](const Marker& marker) {
        if (marker.cell.z != request.level || !near.contains(marker.cell) ||
            (marker.kind != Marker::GamePiece && !request.style.marksEnds))
            return;
        if (marker.kind == Marker::Goal)
            goals.push_back(fillsCells ? projection.box(marker.cell).topLeft() : projection.centre(marker.cell));
        else if (marker.kind == Marker::GamePiece && showsPieces)
            pieces[marker.piece.kind].push_back(projection.centre(marker.cell));
        else if (marker.kind == Marker::Start && !request.isInPlay)
            start = marker;
    });
    for (const auto& ofKind : pieces) {
        const Marker sample{Marker::GamePiece, {}, {{}, ofKind.first}};
        paintCopies(painter, ofKind.second, [&](QPointF centre) {
            if (request.style.blackAndWhite)
                paintPlainPiece(painter, colours, ofKind.first, centre, radius);
            else
                paintMarker(painter, colours, sample, centre, radius);
        });
    }
    paintCopies(painter, goals, [&](QPointF place) {
        if (fillsCells)
            painter.fillRect(QRectF(place, QSizeF(1, 1) * projection.scale).toAlignedRect(), QColor(colours.goal));
        else
            paintGoal(painter, colours, place, radius);
    });
    if (start)
        paintStart(painter, colours, projection.centre(start->cell), maze.isGoal(start->cell) ? radius * 0.7 : radius);
}

} // namespace mazewright
