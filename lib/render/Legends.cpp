#include "render/Legends.h"

#include "language/Language.h"
#include "render/ground/CellColours.h"

#include <QPainter>

namespace mazewright {
namespace {

constexpr int swatch = 12;
constexpr int textOffset = swatch + 5;

} // namespace

std::vector<LegendEntry> legendOf(const SolverInfo& solver, const Colours& colours)
{
    std::vector<LegendEntry> entries;
    for (int state = 0; state < std::ssize(solver.legend); ++state) {
        if (!solver.legend[state].isEmpty())
            entries.push_back({mix(colours.floor, searchColour(colours, solver, state), 200), solver.legend[state]});
    }
    entries.push_back({colours.path, Phrase("Result", "Path")});
    return entries;
}

std::vector<LegendEntry> legendOfDifference(const std::string& first, const std::string& second, const Colours& colours)
{
    const auto only = Phrase("Compare", "Only %1");
    const auto pathOf = Phrase("Compare", "Path of %1");
    return {{colours.onlyFirst(), only.arg(first)},      {colours.onlySecond(), only.arg(second)},
            {colours.both(), Phrase("Compare", "Both")}, {colours.path, pathOf.arg(first)},
            {colours.secondPath, pathOf.arg(second)},    {0, Phrase("Compare", "Paths diverge")}};
}

std::vector<QRect> arrangeLegend(std::span<const LegendEntry> entries, const QFontMetrics& metrics, int width)
{
    constexpr int gap = 12;
    const int lineHeight = metrics.height() + 4;
    std::vector<QRect> boxes;
    QPoint next;
    for (const LegendEntry& entry : entries) {
        const int needed = textOffset + metrics.horizontalAdvance(translated(entry.name)) + 2;
        if (next.x() > 0 && next.x() + needed > width)
            next = {0, next.y() + lineHeight};
        boxes.emplace_back(next, QSize(needed, lineHeight));
        next.rx() += needed + gap;
    }
    return boxes;
}

void paintLegend(QPainter& painter, std::span<const LegendEntry> entries, const QRect& area)
{
    const auto placed = [&](QRect box) {
        if (painter.layoutDirection() == Qt::RightToLeft)
            box.moveRight(area.width() - 1 - box.left());
        return box.translated(area.topLeft());
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = painter.pen().color();
    const QColor faintInk(ink.red(), ink.green(), ink.blue(), 70);
    const std::vector<QRect> boxes = arrangeLegend(entries, painter.fontMetrics(), area.width());
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const QRect& box = boxes[index];
        const bool isRing = entries[index].colour == 0;
        const double rounding = isRing ? swatch : 3;
        painter.setPen(isRing ? QPen(ink, 1.5) : QPen(faintInk));
        painter.setBrush(QColor::fromRgba(entries[index].colour));
        const QRectF square = placed({box.left(), box.center().y() - swatch / 2 + 1, swatch, swatch});
        painter.drawRoundedRect(square.adjusted(0.5, 0.5, -0.5, -0.5), rounding, rounding);
        painter.setPen(ink);
        painter.drawText(placed(box.adjusted(textOffset, 0, 0, 0)), Qt::AlignCenter, translated(entries[index].name));
    }
    painter.restore();
}

} // namespace mazewright
