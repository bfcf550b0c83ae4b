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

void paintTarget(QPainter& painter, const QRectF& box, const Colours& colours, bool allowed)
{
    painter.setPen(QPen(QColor(allowed ? colours.path : colours.goal), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    if (!allowed)
        painter.drawLine(box.topRight(), box.bottomLeft());
}

} // namespace mazewright
