// A start, a goal or a piece in a scene.
#pragma once

#include "maze/editing/Markers.h"
#include "render/Style.h"

#include <QGraphicsItem>

namespace mazewright {

class MarkerItem : public QGraphicsItem
{
public:
    explicit MarkerItem(const Colours& colours);

    /// The radius is in pixels, since from afar a marker is larger than its cell.
    void setMarker(const Marker& marker, Point centre, double radius, bool isHovered);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const Colours& m_colours;
    Marker m_marker;
    double m_radius = 0;
    bool m_isHovered = false;
};

} // namespace mazewright
