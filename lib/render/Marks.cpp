#include "render/Marks.h"

#include "render/Characters.h"
#include "render/Copies.h"
#include "render/Lettering.h"

#include <map>

namespace mazewright {
namespace {

void fillPolygon(QPainter& painter, QPointF centre, double radius, std::initializer_list<QPointF> corners)
{
    QPolygonF shape;
    for (const QPointF corner : corners)
        shape << centre + radius * corner;
    painter.drawPolygon(shape);
}

/// The lower ends of all stairs, whose order numbers them. Empty for a maze too large to be read that closely.
std::vector<Cell> flightsOf(const Maze& maze)
{
    std::vector<Cell> flights;
    if (maze.size().cellCount() <= 1 << 17) {
        forEachCell(maze.size(), [&](Cell cell) {
            if (maze.has(cell, StairsUp))
                flights.push_back(cell);
        });
    }
    return flights;
}

/// An arrowhead for each flight, with a number that both of its ends share.
void paintStairs(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    const std::vector<Cell> flights = projection.scale >= 16 ? flightsOf(request.maze) : std::vector<Cell>();
    const double scale = projection.scale;
    Lettering numbers(Lettering::fitting(scale * 0.46, Lettering::digitsOf(flights.size()), scale * 0.7),
                      QFont::DemiBold);
    const QColor ink(request.style.colours.secondPath);
    // The arrowheads' centres, by whether they are large and whether they point up.
    std::map<std::pair<bool, bool>, std::vector<QPointF>> arrowheads;
    forEachCell(cells, request.level, [&](Cell cell) {
        const bool up = request.maze.has(cell, StairsUp);
        const bool down = request.maze.has(neighbour(cell, Down), StairsUp);
        const bool isNumbered = up != down && !flights.empty() && numbers.isLegible();
        const bool isLarge = up != down && !isNumbered;
        const QPointF centre = projection.centre(cell);
        const QPointF apart(0, isLarge ? 0 : scale * 0.23);
        if (up)
            arrowheads[{isLarge, true}].push_back(centre - apart);
        if (down)
            arrowheads[{isLarge, false}].push_back(centre + apart);
        if (isNumbered) {
            const auto number =
                std::ranges::lower_bound(flights, up ? cell : neighbour(cell, Down)) - flights.begin() + 1;
            numbers.add(number, centre + apart * (up ? 0.65 : -0.65));
        }
    });
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (const auto& [kind, centres] : arrowheads) {
        const double radius = scale * (kind.first ? 0.3 : 0.2) * (kind.second ? 1 : -1);
        paintCopies(painter, centres,
                    [&](QPointF centre) { fillPolygon(painter, centre, radius, {{0, -0.75}, {1, 0.55}, {-1, 0.55}}); });
    }
    numbers.draw(painter, ink);
}

void paintWeights(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    const Maze& maze = request.maze;
    const Colours& colours = request.style.colours;
    const Trace* trace = numbersCells(request, projection.scale) ? request.frame.trace() : nullptr;
    const double size = projection.scale * 0.4;
    Lettering plain(size);
    Lettering onPlates = plain;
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
            platesByDigits[Lettering::digitsOf(weight)].push_back(projection.centre(cell));
        (isOnPath ? onPlates : plain).add(weight, projection.centre(cell));
    });
    for (const auto& [digits, centres] : platesByDigits)
        paintPlates(painter, centres, size, digits, QColor(colours.path));
    plain.draw(painter, QColor(colours.text));
    onPlates.draw(painter, QColor(colours.floor));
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

} // namespace

void paintGroundMarks(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    if (request.maze.size().levels > 1 && projection.scale >= 6)
        paintStairs(painter, request, projection, cells);
    if (projection.scale >= 18)
        paintWeights(painter, request, projection, cells);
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
    // A few markers stay large enough to be found from afar; a crowd of them would hide the maze.
    constexpr std::size_t few = 32;
    const Maze& maze = request.maze;
    const Colours& colours = request.style.colours;
    const double radius = markerRadius(request.style, projection.scale);
    const Area near = cells.grown(int(radius / projection.scale) + 1);
    const bool showsPieces = !request.isInPlay && (projection.scale >= 6 || maze.fixtures().pieces.size() <= 10 * few);
    const bool fillsCells = maze.goals().size() > few && projection.scale < request.style.findableBelow;

    std::map<PieceKind, std::vector<QPointF>> pieces;
    std::vector<QPointF> goals;
    std::optional<Marker> start;
    forEachMarker(maze, [&](const Marker& marker) {
        if (marker.cell.z != request.level || !near.contains(marker.cell))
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
        paintCopies(painter, ofKind.second,
                    [&](QPointF centre) { paintMarker(painter, colours, sample, centre, radius); });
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
