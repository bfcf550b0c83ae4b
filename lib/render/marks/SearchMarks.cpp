#include "render/Marks.h"
#include "render/Outlines.h"
#include "render/marks/Copies.h"
#include "render/marks/NumberLabels.h"

#include <map>

namespace mazewright {
namespace {

constexpr double smallestNumberedScale = 17;
constexpr double smallestDetailedScale = 44;

struct Reached
{
    Cell cell;
    Trace::Label label;
    std::uint64_t estimate;
    bool isOpen;
};

std::vector<Reached> reachedIn(const RenderRequest& request, Area cells)
{
    const Trace& trace = *request.frame.trace();
    const SolverInfo& solver = *request.frame.run->solver;
    std::vector<Reached> reached;
    forEachCell(cells, request.level, [&](Cell cell) {
        const CellIndex index = request.maze.size().indexOf(cell);
        for (const Layer layer : {MainLayer, SecondLayer}) {
            const auto label = trace.isFrontier(layer) ? trace.label(layer, index, request.frame.moment) : std::nullopt;
            if (label) {
                const bool isOpen = trace.state(layer, index, request.frame.moment) == Trace::State::Open;
                reached.push_back(
                    {cell, solver.numbers == CellNumbers::Estimate ? Trace::Label{0, label->arrival} : *label,
                     trace.estimate ? trace.estimate(cell) : 0, isOpen && solver.has(SolverInfo::HasFrontier)});
                break;
            }
        }
    });
    return reached;
}

/// An arrowhead at each cell's edge that points to its parent.
void paintArrows(QPainter& painter, const Projection& projection, const std::vector<Reached>& all, bool isWoven)
{
    const Size size = projection.size;
    const auto paintArrow = [&](QPointF centre, QPointF back, double reach) {
        const QPointF along = back * projection.scale / std::hypot(back.x(), back.y());
        const QPointF across(-along.y(), along.x());
        const QPointF tip = centre + reach * projection.scale * back;
        const std::array corners{tip, tip - 0.11 * along + 0.07 * across, tip - 0.11 * along - 0.07 * across};
        painter.drawConvexPolygon(corners.data(), int(corners.size()));
    };
    std::map<Direction, std::vector<QPointF>> centres;
    for (const Reached& reached : all) {
        if (reached.label.arrival >= Up)
            continue;
        const Direction back = opposite(reached.label.arrival);
        if (size.isSquare()) {
            centres[isWoven && isDiagonal(back) ? sideOfTunnel(back) : back].push_back(projection.centre(reached.cell));
            continue;
        }
        const Point way = curveOf(size, HalfEdge{reached.cell, back}).middle() - size.centreOf(reached.cell);
        paintArrow(projection.centre(reached.cell), {way.x, way.y}, 0.94);
    }
    for (const auto& ofDirection : centres) {
        const Cell back = directionSteps[ofDirection.first];
        paintCopies(painter, ofDirection.second,
                    [&](QPointF centre) { paintArrow(centre, QPointF(back.x, back.y), 0.47); });
    }
}

void paintNumbers(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells,
                  const std::vector<Reached>& all)
{
    const CellNumbers numbers = request.frame.run->solver->numbers;
    const bool detailed = numbers != CellNumbers::Wave && projection.scale >= smallestDetailedScale;
    if (!numbersCells(request, projection.scale))
        return;

    std::uint64_t largest = 0;
    for (const Reached& reached : all)
        largest = std::max(largest, reached.label.cost + reached.estimate);
    const int digits = NumberLabels::digitsOf(largest);
    const double scale = projection.scale;
    const bool withEstimate = numbers == CellNumbers::CostAndEstimate;
    const double size =
        NumberLabels::fitting(scale * (detailed ? 0.26 : 0.44), digits, scale * (detailed ? 0.66 : 0.78));
    NumberLabels large(size, detailed ? QFont::DemiBold : QFont::Normal);
    if (!large.isLegible())
        return;
    NumberLabels onPlates = large;
    const double corner = projection.size.isSquare() ? 0.43 : 0.33;
    NumberLabels small(NumberLabels::fitting(scale * 0.18, digits, scale * (projection.size.isSquare() ? 0.33 : 0.29)));
    const std::vector<Cell> onPath = pathCellsIn(request, cells);

    const Colours& colours = request.style.colours;
    QColor ink(colours.text);
    ink.setAlphaF(request.isFaded() ? 0.4F : 0.9F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    if (detailed)
        paintArrows(painter, projection, all, request.frame.run->isWoven);
    std::vector<QPointF> plates;
    for (const Reached& reached : all) {
        const QPointF centre = projection.centre(reached.cell);
        if (request.maze.isMarked(reached.cell) || request.maze.hasStairs(reached.cell))
            continue;
        const bool isOnPath = std::ranges::binary_search(onPath, reached.cell);
        if (isOnPath)
            plates.push_back(centre);
        (isOnPath ? onPlates : large).add(reached.label.cost + reached.estimate, centre);
        if (withEstimate) {
            small.add(reached.label.cost, centre + scale * QPointF(-corner, 0.28), Qt::AlignLeft);
            small.add(reached.estimate, centre + scale * QPointF(corner, 0.28), Qt::AlignRight);
        }
    }
    paintPlates(painter, plates, size, digits, QColor(colours.path));
    large.draw(painter, ink);
    small.draw(painter, ink);
    onPlates.draw(painter, QColor(colours.floor));
}

void outline(QPainter& painter, const QRect& box, int width, const QColor& colour)
{
    painter.fillRect(box.left(), box.top(), box.width(), width, colour);
    painter.fillRect(box.left(), box.bottom() + 1 - width, box.width(), width, colour);
    painter.fillRect(box.left(), box.top(), width, box.height(), colour);
    painter.fillRect(box.right() + 1 - width, box.top(), width, box.height(), colour);
}

/// About `spread` pixels outside the cell's edge.
void outlineTile(QPainter& painter, const Projection& projection, Cell cell, double spread, const QPen& pen)
{
    const double factor = 1 + 2 * spread / projection.scale;
    const QPointF centre = projection.centre(cell);
    const Projection about{projection.scale * factor, centre + (projection.origin - centre) * factor, projection.size};
    painter.strokePath(outlineOf(about, Area::of(cell)), pen);
}

} // namespace

bool numbersCells(const RenderRequest& request, double scale)
{
    const CellNumbers numbers =
        request.frame.trace() && !request.difference ? request.frame.run->solver->numbers : CellNumbers::None;
    return numbers != CellNumbers::None &&
           scale >= (numbers == CellNumbers::Wave ? smallestNumberedScale : smallestDetailedScale);
}

void paintSearchMarks(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    if (request.difference) {
        paintDifferenceMarks(painter, request, projection, cells);
        return;
    }
    const RunFrame& frame = request.frame;
    const Trace* trace = frame.trace();
    if (!trace)
        return;
    const Colours& colours = request.style.colours;

    if (frame.run->solver->isAnyAngle()) {
        paintSights(painter, request, projection, cells);
        return;
    }
    if (projection.scale >= smallestNumberedScale) {
        const std::vector<Reached> all = reachedIn(request, cells);
        // Open cells have a frame as well as a colour.
        const double inset = projection.scale * request.style.wallWidth / 2 + 1;
        const QColor edge(mix(colours.search[0], colours.text, 90));
        const std::vector<Cell> onPath = pathCellsIn(request, cells);
        std::vector<QPointF> corners;
        for (const Reached& reached : all) {
            if (!reached.isOpen || request.isFaded() || std::ranges::binary_search(onPath, reached.cell))
                continue;
            if (projection.size.isSquare())
                corners.push_back(projection.box(reached.cell).topLeft());
            else
                outlineTile(painter, projection, reached.cell, -inset, QPen(edge, 1));
        }
        paintCopies(painter, corners, [&](QPointF corner) {
            const QRectF box(corner, QSizeF(1, 1) * projection.scale);
            outline(painter, box.adjusted(inset, inset, -inset, -inset).toRect(), 1, edge);
        });
        paintNumbers(painter, request, projection, cells, all);
    }

    if (frame.tick > 0 && frame.tick < trace->ticks() && frame.run->solver->numbers != CellNumbers::Wave) {
        const Cell examined = request.maze.size().cellAt(trace->examinedAt(frame.tick));
        const double spare = std::max(0.0, 5 - projection.scale / 2);
        const int width = std::max(2, int(projection.scale * 0.08));
        if (examined.z == request.level && projection.size.isSquare())
            outline(painter, projection.box(examined).adjusted(-spare, -spare, spare, spare).toRect(), width,
                    QColor(colours.path));
        else if (examined.z == request.level)
            outlineTile(painter, projection, examined, spare - width / 2.0, QPen(QColor(colours.path), width));
    }
}

} // namespace mazewright
