// The items of a canvas. There is one for each layer and none for a wall, so a scene's cost does not grow with the
// maze.
#pragma once

#include "document/Document.h"
#include "render/RenderRequest.h"

#include <QGraphicsItem>

#include <functional>

namespace mazewright {

/// How items are stacked.
enum ZOrder { MazeZ, MarkerZ, SelectionZ, OverlayZ };

/// Paints what is exposed of it, in scene units, which are cells.
class LayerItem : public QGraphicsItem
{
public:
    using Paint = std::function<void(QPainter&, const QRectF& exposed)>;

    LayerItem(Paint paint, ZOrder z);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Paint m_paint;
};

/// Paints over the maze in the view's pixels, so that lines keep their width at any zoom.
using Overlay = std::function<void(QPainter&, const Projection&)>;
LayerItem::Paint inViewPixels(const Overlay& overlay, const Document& document);

} // namespace mazewright
