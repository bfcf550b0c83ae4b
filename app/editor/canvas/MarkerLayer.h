// The start, the goals and the pieces as items of a scene, which light up under the pointer and can be dragged.
#pragma once

#include "editor/canvas/ViewState.h"
#include "maze/editing/Markers.h"

#include <QGraphicsScene>

namespace mazewright {

class MarkerItem;

class MarkerLayer
{
public:
    MarkerLayer(QGraphicsScene& scene, Document& document, const ViewState& view);

    /// A crowd of markers is left to the renderer, and only the one under the pointer has an item.
    bool isCrowded() const { return m_isCrowded; }
    /// `scale` is in pixels of the view for each cell.
    void refresh(double scale);

    const std::optional<Marker>& hovered() const { return m_hovered; }
    void hover(std::optional<Point> at);

    /// Moves the hovered marker, if it can stand there.
    void dragTo(Cell cell, Gesture gesture);

private:
    void placeItems();

    QGraphicsScene& m_scene;
    Document& m_document;
    const ViewState& m_view;
    std::vector<MarkerItem*> m_items;
    std::optional<Marker> m_hovered;
    double m_scale = 1;
    bool m_isCrowded = false;
};

} // namespace mazewright
