#include "render/Lettering.h"
#include "render/Marks.h"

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

std::vector<Reached> reachedIn(const Sheet& sheet, Area cells)
{
    const Trace& trace = *sheet.frame.trace();
    std::vector<Reached> reached;
    forEachCell(cells, sheet.level, [&](Cell cell) {
        const CellIndex index = sheet.maze.size().indexOf(cell);
        for (const Layer layer : {MainLayer, SecondLayer}) {
            if (const auto label = trace.label(layer, index, sheet.frame.moment)) {
                reached.push_back({cell, *label, trace.estimate ? trace.estimate(cell) : 0,
                                   trace.state(layer, index, sheet.frame.moment) == Trace::State::Open});
                break;
            }
        }
    });
    return reached;
}

/// An arrowhead at the cell's edge that points to its parent.
void paintArrow(QPainter& painter, const Projection& projection, const Reached& reached)
{
    const Cell back = directionSteps[opposite(reached.label.arrival)];
    if (back.x == 0 && back.y == 0)
        return;
    const QPointF along = QPointF(back.x, back.y) * projection.scale / std::hypot(back.x, back.y);
    const QPointF across(-along.y(), along.x());
    const QPointF tip = projection.centre(reached.cell) + 0.47 * projection.scale * QPointF(back.x, back.y);
    const std::array corners{tip, tip - 0.11 * along + 0.07 * across, tip - 0.11 * along - 0.07 * across};
    painter.drawConvexPolygon(corners.data(), int(corners.size()));
}

void paintNumbers(QPainter& painter, const Sheet& sheet, const Projection& projection, const std::vector<Reached>& all)
{
    const CellNumbers numbers = sheet.frame.run->solver->numbers;
    const bool detailed = numbers != CellNumbers::Wave && projection.scale >= smallestDetailedScale;
    if (numbers == CellNumbers::None || (numbers != CellNumbers::Wave && !detailed))
        return;

    std::uint64_t largest = 0;
    for (const Reached& reached : all)
        largest = std::max(largest, reached.label.cost + reached.estimate);
    const int digits = Lettering::digitsOf(largest);
    const double scale = projection.scale;
    const bool withEstimate = numbers == CellNumbers::CostAndEstimate;
    Lettering large(Lettering::fitting(scale * (detailed ? 0.27 : 0.44), digits, scale * (detailed ? 0.68 : 0.84)),
                    detailed ? QFont::DemiBold : QFont::Normal);
    Lettering small(Lettering::fitting(scale * 0.19, digits, scale * 0.4));

    QColor ink(sheet.style.colours.text);
    ink.setAlphaF(sheet.isFaded() ? 0.4F : 0.9F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (const Reached& reached : all) {
        const QPointF centre = projection.centre(reached.cell);
        if (detailed)
            paintArrow(painter, projection, reached);
        if (sheet.maze.isMarked(reached.cell))
            continue;
        large.add(reached.label.cost + reached.estimate, centre + QPointF(0, withEstimate ? -0.08 * scale : 0));
        if (withEstimate) {
            small.add(reached.label.cost, centre + scale * QPointF(-0.42, 0.24), Qt::AlignLeft);
            small.add(reached.estimate, centre + scale * QPointF(0.42, 0.24), Qt::AlignRight);
        }
    }
    large.draw(painter, ink);
    small.draw(painter, ink);
}

void outline(QPainter& painter, const QRect& box, int width, const QColor& colour)
{
    painter.fillRect(box.left(), box.top(), box.width(), width, colour);
    painter.fillRect(box.left(), box.bottom() + 1 - width, box.width(), width, colour);
    painter.fillRect(box.left(), box.top(), width, box.height(), colour);
    painter.fillRect(box.right() + 1 - width, box.top(), width, box.height(), colour);
}

} // namespace

void paintSearchMarks(QPainter& painter, const Sheet& sheet, const Projection& projection, Area cells)
{
    const RunFrame& frame = sheet.frame;
    const Trace* trace = frame.trace();
    if (!trace)
        return;
    const Colours& colours = sheet.style.colours;

    if (projection.scale >= smallestNumberedScale) {
        const std::vector<Reached> all = reachedIn(sheet, cells);
        // Open cells have a frame as well as a colour.
        const double inset = projection.scale * sheet.style.wallWidth / 2 + 1;
        const QColor edge(mix(colours.search[0], colours.text, 90));
        for (const Reached& reached : all) {
            if (reached.isOpen && !sheet.isFaded())
                outline(painter, projection.box(reached.cell).adjusted(inset, inset, -inset, -inset).toRect(), 1, edge);
        }
        paintNumbers(painter, sheet, projection, all);
    }

    if (frame.tick > 0 && frame.tick < trace->ticks() && frame.run->solver->numbers != CellNumbers::Wave) {
        const Cell examined = sheet.maze.size().cellAt(trace->examinedAt(frame.tick));
        const double spare = std::max(0.0, 5 - projection.scale / 2);
        if (examined.z == sheet.level) {
            outline(painter, projection.box(examined).adjusted(-spare, -spare, spare, spare).toRect(),
                    std::max(2, int(projection.scale * 0.08)), QColor(colours.path));
        }
    }
}

} // namespace mazewright
