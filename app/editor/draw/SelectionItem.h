// The selection in a scene: a dashed frame with its size, tinted while the pointer could move it.
#pragma once

#include "editor/canvas/ViewState.h"

#include <QGraphicsItem>

namespace mazewright {

class SelectionItem : public QGraphicsItem
{
public:
    explicit SelectionItem(const ViewState& view);

    void setArea(Size size, Area area);
    void setHovered(bool hovered);
    QString caption() const;

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const ViewState& m_view;
    Size m_size;
    Area m_area;
    QPainterPath m_outline;
    bool m_isHovered = false;
};

} // namespace mazewright
