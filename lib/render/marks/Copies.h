// One small graphic at many places. A vector file that can refer to a graphic holds it only once.
#pragma once

#include <QPainter>

#include <functional>
#include <span>

namespace mazewright {

/// For a paint engine to inherit. Places are in the painter's coordinates.
class InstancingEngine
{
public:
    virtual ~InstancingEngine() = default;

    /// Null if the painter's engine is none.
    static InstancingEngine* of(const QPainter& painter);

    /// `paintFirst` paints the graphic at the first place.
    virtual void addCopies(std::span<const QPointF> places, const std::function<void()>& paintFirst) = 0;
};

/// `paintAt` must paint the same at every place.
void paintCopies(QPainter& painter, std::span<const QPointF> places, const std::function<void(QPointF)>& paintAt);

} // namespace mazewright
