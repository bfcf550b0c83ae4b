#include "editor/canvas/Minimap.h"

#include "editor/widgets/Translation.h"

#include <QMouseEvent>

namespace mazewright {

Minimap::Minimap(Canvas& canvas) : QWidget(&canvas), m_canvas(canvas)
{
    setCursor(Qt::PointingHandCursor);
    keepTranslated(this, [this] { setAccessibleName(translated(Phrase("Canvas", "Overview"))); });
    canvas.installEventFilter(this);
    connect(&canvas, &Canvas::viewpointChanged, this, &Minimap::place);
    hide();
}

QRectF Minimap::inView() const
{
    const Projection projection = m_canvas.projection();
    return {-projection.origin / projection.scale, QSizeF(m_canvas.viewport()->size()) / projection.scale};
}

void Minimap::place()
{
    constexpr double longestSide = 160;
    constexpr int margin = 12;
    const Point extent = m_canvas.maze().size().extent();
    const double side = std::max(extent.x, extent.y);
    m_scale = longestSide / side >= 2 ? std::floor(longestSide / side) : longestSide / side;
    resize((QSizeF(extent.x, extent.y) * m_scale).toSize().expandedTo({8, 8}) + QSize(2, 2));
    move(m_canvas.width() - width() - margin, m_canvas.height() - height() - margin);
    setVisible(side > 32 && (inView().width() < extent.x * 0.9 || inView().height() < extent.y * 0.9));
    update();
}

bool Minimap::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Minimap::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.save();
    painter.translate(1, 1);
    painter.scale(m_scale, m_scale);
    m_canvas.paintOverview(painter, painter.transform().inverted().mapRect(QRectF(rect())));
    const QRect view = painter.transform().mapRect(inView()).toAlignedRect().adjusted(-2, -2, 2, 2);
    painter.restore();

    const Colours& colours = m_canvas.colours();
    painter.setPen(QPen(QColor(colours.floor), 4));
    painter.drawRect(view);
    painter.setPen(QPen(QColor(colours.path), 2));
    painter.drawRect(view);
    painter.setPen(QColor(colours.wall));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    m_canvas.setViewpoint({(event->position() - QPointF(1, 1)) / m_scale, m_canvas.viewpoint().scale, false});
}

} // namespace mazewright
