#include "editor/tools/Tool.h"

namespace mazewright {

template <>
std::span<const Choice<DragShape>> choices()
{
    static const std::vector<Choice<DragShape>> table{
        {DragShape::Freehand, "freehand", Phrase("Tools", "Freehand")},
        {DragShape::Line, "line", Phrase("Tools", "Line")},
        {DragShape::Frame, "frame", Phrase("Tools", "Rectangle")},
        {DragShape::Box, "box", Phrase("Tools", "Filled Rectangle")},
        {DragShape::Fill, "fill", Phrase("Tools", "Fill an Area")},
    };
    return table;
}

void paintTarget(QPainter& painter, const QRectF& box, const Colours& colours, bool allowed)
{
    painter.setPen(QPen(QColor(allowed ? colours.path : colours.goal), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    if (!allowed)
        painter.drawLine(box.topRight(), box.bottomLeft());
}

} // namespace mazewright
