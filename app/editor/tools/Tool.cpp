#include "editor/tools/Tool.h"

namespace mazewright {

void paintTarget(QPainter& painter, const QRectF& box, const Colours& colours, bool allowed)
{
    painter.setPen(QPen(QColor(allowed ? colours.path : colours.goal), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    if (!allowed)
        painter.drawLine(box.topRight(), box.bottomLeft());
}

} // namespace mazewright
