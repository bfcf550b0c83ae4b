#include "editor/canvas/MarkerItem.h"

#include "editor/canvas/Layers.h"
#include "language/Language.h"
#include "render/Marks.h"

namespace mazewright {

namespace {

Phrase nameOf(const Marker& marker)
{
    if (marker.kind == Marker::GamePiece)
        return choiceOf(marker.piece.kind).name;
    return marker.kind == Marker::Start ? Phrase("Canvas", "Start") : Phrase("Canvas", "Goal");
}

} // namespace

MarkerItem::MarkerItem(const Colours& colours) : m_colours(colours)
{
    setFlag(ItemIgnoresTransformations);
    setZValue(MarkerZ);
}

void MarkerItem::setMarker(const Marker& marker, Point centre, double radius, bool isHovered)
{
    prepareGeometryChange();
    m_marker = marker;
    m_radius = radius;
    m_isHovered = isHovered;
    setPos(centre.x, centre.y);
    setToolTip(isHovered ? translated(Phrase("Canvas", "%1: drag to move").arg(nameOf(marker))) : QString());
}

QRectF MarkerItem::boundingRect() const
{
    const double reach = 1.3 * m_radius + 4;
    return {-reach, -reach, 2 * reach, 2 * reach};
}

void MarkerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    painter->setRenderHint(QPainter::Antialiasing);
    if (m_isHovered) {
        QColor halo(m_colours.path);
        halo.setAlpha(50);
        painter->setPen(QPen(QColor(m_colours.path), 1.5));
        painter->setBrush(halo);
        painter->drawEllipse(boundingRect().adjusted(1, 1, -1, -1));
    }
    paintMarker(*painter, m_colours, m_marker, {}, m_radius);
}

} // namespace mazewright
