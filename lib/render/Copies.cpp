#include "render/Copies.h"

#include <QPaintEngine>

namespace mazewright {

ShapeStore* ShapeStore::of(const QPainter& painter)
{
    return dynamic_cast<ShapeStore*>(painter.paintEngine());
}

void paintCopies(QPainter& painter, std::span<const QPointF> places, const std::function<void(QPointF)>& paintAt)
{
    if (ShapeStore* store = ShapeStore::of(painter); store && places.size() > 1) {
        store->addCopies(places, [&] { paintAt(places.front()); });
        return;
    }
    for (const QPointF place : places)
        paintAt(place);
}

} // namespace mazewright
