#include "editor/draw/tools/Tool.h"

namespace mazewright {

template <>
std::span<const Choice<DragMode>> choices()
{
    static const std::vector<Choice<DragMode>> table{
        {DragMode::Freehand, "freehand", Phrase("Tools", "Freehand")},
        {DragMode::Line, "line", Phrase("Tools", "Line")},
        {DragMode::Frame, "frame", Phrase("Tools", "Rectangle")},
        {DragMode::Box, "box", Phrase("Tools", "Filled Rectangle")},
        {DragMode::Fill, "fill", Phrase("Tools", "Fill an Area")},
    };
    return table;
}

void paintTarget(QPainter& painter, const QPainterPath& outline, const Colours& colours, bool allowed)
{
    painter.setPen(QPen(QColor(allowed ? colours.path : colours.goal), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(outline);
    if (allowed)
        return;
    painter.save();
    painter.setClipPath(outline);
    painter.drawLine(outline.boundingRect().topRight(), outline.boundingRect().bottomLeft());
    painter.restore();
}

void paintTarget(QPainter& painter, const Projection& projection, Cell cell, const Colours& colours, bool allowed)
{
    paintTarget(painter, outlineOf(projection, Area::of(cell)), colours, allowed);
}

} // namespace mazewright
