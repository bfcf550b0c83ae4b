#include "render/Marks.h"
#include "render/ground/CellColours.h"
#include "render/marks/Copies.h"

namespace mazewright {

void paintDifferenceMarks(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells)
{
    const Colours& colours = request.style.colours;
    // A dot at the top left for the first search, and at the bottom right for the second, as in the legend's order.
    const int dot = int(projection.scale * 0.16);
    std::array<std::vector<QPointF>, 2> dots;
    for (int y = cells.top; projection.scale >= 17 && !cells.isEmpty() && y < cells.bottom; ++y) {
        const std::vector<std::uint8_t> examined =
            examinedBy(request, {cells.left, y, request.level}, 1, cells.width());
        for (int at = 0; at < cells.width(); ++at) {
            if (examined[at] != 1 && examined[at] != 2)
                continue;
            const bool byFirst = examined[at] == 1;
            dots[byFirst].push_back(projection.centre({cells.left + at, y}) +
                                    QPointF(1, 1) * projection.scale * (byFirst ? -0.27 : 0.27));
        }
    }
    for (const bool byFirst : {true, false}) {
        const QColor colour(byFirst ? colours.path : colours.secondPath);
        paintCopies(painter, dots[byFirst], [&](QPointF centre) {
            painter.fillRect(int(centre.x()) - dot / 2, int(centre.y()) - dot / 2, dot, dot, colour);
        });
    }

    if (!request.frame.showsWholePath() || !request.difference->other.showsWholePath())
        return;
    constexpr int mostRings = 200;
    const double radius = std::max(8.0, projection.scale * 0.48);
    painter.setPen(QPen(QColor(colours.text), 2));
    painter.setBrush(Qt::NoBrush);
    for (int rings = 0; const Cell cell : request.difference->partings) {
        if (cell.z == request.level && cells.contains(cell) && ++rings <= mostRings)
            painter.drawEllipse(projection.centre(cell), radius, radius);
    }
}

} // namespace mazewright
