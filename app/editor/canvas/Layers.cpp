#include "editor/canvas/Layers.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace mazewright {

LayerItem::LayerItem(Paint paint, ZOrder z) : m_paint(std::move(paint))
{
    // Without this, the exposed rectangle is always the whole item.
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
    setZValue(z);
}

QRectF LayerItem::boundingRect() const
{
    // Wider than any screen at the furthest zoom.
    constexpr double reach = 1 << 20;
    return {-reach, -reach, 2 * reach, 2 * reach};
}

void LayerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*)
{
    m_paint(*painter, option->exposedRect);
}

LayerItem::Paint inViewPixels(const Overlay& overlay, const Document& document)
{
    return [overlay, &document](QPainter& painter, const QRectF&) {
        const QTransform toView = painter.worldTransform();
        painter.setWorldTransform({});
        painter.setRenderHint(QPainter::Antialiasing);
        overlay(painter, {toView.m11(), QPointF(toView.dx(), toView.dy()), document.maze().size()});
    };
}

} // namespace mazewright
