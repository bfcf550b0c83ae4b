// The members of Canvas that follow the mouse and the keys.
#include "editor/canvas/Canvas.h"

#include <QApplication>
#include <QMouseEvent>

namespace mazewright {

std::optional<Cell> Pointer::reached(std::span<const Cell> markers) const
{
    std::optional<Cell> nearest;
    double least = reach;
    for (const Cell marker : markers) {
        const double distance = marker == cell() ? 0 : mazewright::distance(size.centreOf(marker), at);
        if (marker.z == level && distance <= least) {
            nearest = marker;
            least = distance;
        }
    }
    return nearest;
}

void Canvas::setPansWithLeftButton(bool pans)
{
    m_pansWithLeftButton = pans;
    updateCursor();
}

void Canvas::setToolCursor(Qt::CursorShape shape)
{
    m_toolCursor = shape;
    updateCursor();
}

void Canvas::updateCursor()
{
    Qt::CursorShape shape = m_toolCursor;
    if (m_drag == Drag::Pan || m_drag == Drag::Marker)
        shape = Qt::ClosedHandCursor;
    else if (hoversMarker() && !m_spaceIsDown)
        shape = Qt::SizeAllCursor;
    else if (m_spaceIsDown || m_pansWithLeftButton)
        shape = Qt::OpenHandCursor;
    if (viewport()->cursor().shape() != shape)
        viewport()->setCursor(shape);
}

void Canvas::hoverAt(QPointF pixel, Qt::KeyboardModifiers modifiers)
{
    const QPointF at = viewportTransform().inverted().map(pixel);
    m_lastPixel = pixel;
    m_hover = Pointer{maze().size(), {at.x(), at.y()},      level(), m_drag == Drag::Stroke ? m_button : Qt::NoButton,
                      modifiers,     6 / projection().scale};
    if (m_drag != Drag::Marker)
        m_markers.hover(m_drag == Drag::None && !m_isExempt(*m_hover) ? std::optional(m_hover->at) : std::nullopt);
    updateCursor();
    redraw();
    emit hoverChanged();
}

void Canvas::dragMarker()
{
    if (const Cell cell = m_hover->cell(); cell != m_markers.hovered()->cell)
        m_markers.dragTo(cell, m_markerGesture);
}

void Canvas::clickMarker()
{
    m_drag = Drag::None;
    m_button = Qt::NoButton;
    beginStroke(Qt::LeftButton);
    if (m_drag == Drag::Stroke)
        emit dragged(Pointer(*m_hover));
}

void Canvas::pointAt(Point at)
{
    const QRectF comfortable = QRectF(viewport()->rect()).adjusted(24, 24, -24, -24);
    const QPointF pixel = projection().map(at);
    if (!m_viewpoint.fitted && comfortable.isValid() && !comfortable.contains(pixel)) {
        panBy(QPointF(std::clamp(pixel.x(), comfortable.left(), comfortable.right()),
                      std::clamp(pixel.y(), comfortable.top(), comfortable.bottom())) -
              pixel);
    }
    hoverAt(projection().map(at), {});
    m_hover->at = at;
    if (m_drag == Drag::Stroke)
        emit dragged(Pointer(*m_hover));
}

void Canvas::beginStroke(Qt::MouseButton button)
{
    if (m_button != Qt::NoButton || !m_hover)
        return;
    if (m_pansWithLeftButton) {
        emit clicked(m_hover->cell());
        return;
    }
    m_hover->button = m_button = button;
    m_drag = Drag::Stroke;
    m_markers.hover({});
    emit pressed(Pointer(*m_hover));
}

void Canvas::endStroke()
{
    const bool wasDrawing = std::exchange(m_drag, Drag::None) == Drag::Stroke;
    m_button = Qt::NoButton;
    updateCursor();
    if (wasDrawing && m_hover) {
        // The stroke's work may show a dialog, and the pointer leave meanwhile.
        const Pointer last = *m_hover;
        m_hover->button = Qt::NoButton;
        emit released(last);
    }
    redraw();
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave && m_button == Qt::NoButton) {
        m_hover.reset();
        m_markers.hover({});
        redraw();
        emit hoverChanged();
    } else if (const auto* pinch = dynamic_cast<QNativeGestureEvent*>(event);
               pinch && pinch->gestureType() == Qt::ZoomNativeGesture) {
        zoomGradually(pinch->position(), pinch->value() / (Viewpoint::zoomFactor - 1));
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    const Qt::MouseButton button = event->button();
    if (m_button != Qt::NoButton || !(button & (Qt::LeftButton | Qt::RightButton | Qt::MiddleButton)))
        return;
    hoverAt(event->position(), event->modifiers());
    m_mayBeClick = true;
    if (button == Qt::LeftButton && !m_spaceIsDown && hoversMarker()) {
        m_button = button;
        m_drag = Drag::Marker;
        m_markerGesture = newGesture();
    } else if (button == Qt::MiddleButton || m_spaceIsDown || m_pansWithLeftButton) {
        m_button = button;
        m_drag = Drag::Pan;
    } else {
        beginStroke(button);
    }
    updateCursor();
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    // The release can go missing, to another program's pop-up for one.
    if (m_button != Qt::NoButton && !(event->buttons() & m_button))
        endStroke();
    m_mayBeClick &= (event->position() - m_lastPixel).manhattanLength() < QApplication::startDragDistance();
    if (m_mayBeClick && (m_drag == Drag::Pan || m_drag == Drag::Marker))
        return;
    if (m_drag == Drag::Pan)
        panBy(event->position() - m_lastPixel);
    hoverAt(event->position(), event->modifiers());
    if (m_drag == Drag::Stroke)
        emit dragged(Pointer(*m_hover));
    else if (m_drag == Drag::Marker)
        dragMarker();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    hoverAt(event->position(), event->modifiers());
    if (m_drag == Drag::Stroke)
        emit dragged(Pointer(*m_hover));
    else if (m_drag == Drag::Marker)
        m_mayBeClick ? clickMarker() : dragMarker();
    else if (m_drag == Drag::Pan && m_mayBeClick && m_button == Qt::LeftButton)
        emit clicked(m_hover->cell());
    endStroke();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    // Two fingers on a touchpad pan; a wheel, or either with Ctrl, zooms.
    if (event->phase() != Qt::NoScrollPhase && !(event->modifiers() & Qt::ControlModifier))
        panBy(event->pixelDelta());
    else
        zoomGradually(event->position(), event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep));
    hoverAt(event->position(), event->modifiers());
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space) {
        m_spaceIsDown = true;
        updateCursor();
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceIsDown = false;
        updateCursor();
    } else {
        event->ignore();
    }
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    m_spaceIsDown = false;
    endStroke();
    QGraphicsView::focusOutEvent(event);
}

} // namespace mazewright
