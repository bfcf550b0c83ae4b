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
    m_outdating.setSingleShot(true);
    m_outdating.setInterval(100);
    const auto outdate = [this] {
        m_picture = {};
        update();
    };
    connect(&m_outdating, &QTimer::timeout, this, outdate);
    connect(&canvas, &Canvas::overviewChanged, this, [this, outdate](bool isAnother) {
        if (isAnother || !isVisible())
            outdate();
        else if (!m_outdating.isActive())
            m_outdating.start();
    });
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
    const QTransform toMap = QTransform::fromTranslate(1, 1).scale(m_scale, m_scale);
    if (m_picture.size() != size() * devicePixelRatioF()) {
        m_picture = QImage(size() * devicePixelRatioF(), QImage::Format_RGB32);
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&m_picture);
        painter.setTransform(toMap);
        m_canvas.paintOverview(painter, toMap.inverted().mapRect(QRectF(rect())));
    }
    QPainter painter(this);
    painter.drawImage(0, 0, m_picture);

    const QRect view = toMap.mapRect(inView()).toAlignedRect().adjusted(-2, -2, 2, 2);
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
