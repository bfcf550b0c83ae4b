#include "editor/draw/SelectionItem.h"

#include "editor/canvas/Layers.h"
#include "language/Language.h"
#include "render/Outlines.h"

#include <QPainter>
#include <QWidget>

namespace mazewright {

SelectionItem::SelectionItem(const ViewState& view) : m_view(view)
{
    setZValue(SelectionZ);
    hide();
}

void SelectionItem::setArea(Size size, Area area)
{
    prepareGeometryChange();
    m_size = size;
    m_area = area;
    m_outline = outlineOf({1, {}, size}, area);
    setVisible(!area.isEmpty());
}

void SelectionItem::setHovered(bool hovered)
{
    if (std::exchange(m_isHovered, hovered) != hovered)
        update();
}

QString SelectionItem::caption() const
{
    // Of a sector, the cells along its outer ring.
    const int stride = tilingOf(m_size).strideOf(m_size, m_area.bottom - 1);
    return isolated(toQString(textOf(Size{(m_area.width() + stride - 1) / stride, m_area.height()})));
}

QRectF SelectionItem::boundingRect() const
{
    return m_outline.boundingRect();
}

void SelectionItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget* widget)
{
    // In the view's pixels, and no larger than the view: dashes along a huge frame would take long.
    const QRectF view = painter->window();
    const QRectF box = painter->worldTransform().mapRect(boundingRect()) & view.adjusted(-4, -4, 4, 4);
    QPainterPath outline;
    if (m_size.isSquare())
        outline.addRect(box);
    else
        outline = painter->worldTransform().map(m_outline);
    painter->setWorldTransform({});
    painter->setRenderHint(QPainter::Antialiasing, !m_size.isSquare());

    const Colours& colours = m_view.colours();
    QColor tint(colours.path);
    tint.setAlpha(m_isHovered ? 44 : 18);
    painter->fillPath(outline, tint);
    painter->setPen(QPen(QColor(colours.floor), 2));
    painter->drawPath(outline);
    painter->setPen(QPen(QColor(colours.path), 2, Qt::DashLine));
    painter->drawPath(outline);

    if (widget)
        painter->setFont(widget->font());
    QRectF plate({}, painter->fontMetrics().size(0, caption()) + QSizeF(12, 4));
    plate.moveTopRight({std::clamp(box.right(), plate.width(), std::max(plate.width(), view.right())),
                        std::min(box.bottom() + 4, view.bottom() - plate.height())});
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(QColor(colours.path));
    painter->drawRoundedRect(plate, 4, 4);
    painter->setPen(QColor(colours.floor));
    painter->drawText(plate, Qt::AlignCenter, caption());
}

} // namespace mazewright
