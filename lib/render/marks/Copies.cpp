#include "render/marks/Copies.h"

#include <QPaintEngine>

namespace mazewright {

InstancingEngine* InstancingEngine::of(const QPainter& painter)
{
    return dynamic_cast<InstancingEngine*>(painter.paintEngine());
}

void paintCopies(QPainter& painter, std::span<const QPointF> places, const std::function<void(QPointF)>& paintAt)
{
    if (InstancingEngine* store = InstancingEngine::of(painter); store && places.size() > 1) {
        store->addCopies(places, [&] { paintAt(places.front()); });
        return;
    }
    for (const QPointF place : places)
        paintAt(place);
}

} // namespace mazewright
