#include "editor/canvas/Canvas.h"

#include "editor/widgets/Translation.h"
#include "render/Outlines.h"

#include <QApplication>
#include <QMouseEvent>

namespace mazewright {
namespace {

constexpr double largestScale = 200;
constexpr double zoomFactor = 1.25;

/// Whole pixels for each cell keep all corridors equally wide.
double steppedScale(double scale, int steps)
{
    for (int step = 0; step < std::abs(steps); ++step) {
        const double next = steps > 0 ? scale * zoomFactor : scale / zoomFactor;
        scale = next < 2 ? next : steps > 0 ? (scale < 2 ? 2 : std::ceil(next)) : std::floor(next);
    }
    return scale;
}

} // namespace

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

Canvas::Canvas(Document& document, const ViewState& view, Role role)
    : QGraphicsView(new QGraphicsScene),
      m_document(document),
      m_view(view),
      m_role(role),
      m_markers(*scene(), document, view),
      m_isExempt([role](const Pointer&) { return role == Role::Game; })
{
    scene()->setParent(this);
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(
        new LayerItem([this](QPainter& painter, const QRectF& exposed) { paintMaze(painter, exposed); }, MazeZ));
    addOverlay([this](QPainter& painter, const Projection& projection) {
        if (!m_highlight || m_highlight->z != level() || !maze().size().contains(*m_highlight))
            return;
        const double spare = std::max(0.0, 4 - projection.scale / 2);
        painter.setPen(QPen(QColor(colours().secondPath), 2));
        if (spare > 0)
            painter.drawRect(projection.box(*m_highlight).adjusted(-spare, -spare, spare, spare));
        else
            painter.drawPath(outlineOf(projection, Area::of(*m_highlight)));
    });

    setLayoutDirection(Qt::LeftToRight); // A maze is never mirrored.
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setAcceptDrops(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    keepTranslated(this, [this] { setAccessibleName(translated(Phrase("Canvas", "Maze"))); });

    connect(&view, &ViewState::changed, this, &Canvas::refreshMarkers);
    connect(&document, &Document::invalidated, this, &Canvas::follow);
}

void Canvas::paintMaze(QPainter& painter, const QRectF& exposed)
{
    const bool isGame = m_role == Role::Game;
    Style style = m_view.style();
    style.markers = isGame || m_markers.isCrowded();
    // In a game the level below would look like obstacles, and under a search like terrain.
    style.levelBelow &= !isGame && !m_frame.trace();
    style.marksDrawnWalls &= !isGame && !m_frame.run;
    m_renderer.paint(
        painter, {maze(), level(), style, m_frame, m_difference ? &*m_difference : nullptr, m_shading.get(), isGame},
        exposed);
}

void Canvas::follow(const Change& change)
{
    m_renderer.invalidate(change.area);
    if (!change.maze)
        return;
    // An undo in mid-drag may have taken the marker away.
    if (m_drag != Drag::Marker || change.gesture != m_markerGesture) {
        m_markers.hover({});
        m_drag = m_drag == Drag::Marker ? Drag::None : m_drag;
    }
    if (change.size) {
        m_shading.reset();
        if (m_hover)
            m_hover->size = maze().size();
        fit();
    }
    setFrame({});
    refreshMarkers();
}

void Canvas::refreshMarkers()
{
    if (m_role == Role::Editing)
        m_markers.refresh(transform().m11());
    redraw();
}

void Canvas::setShading(std::shared_ptr<const Shading> shading)
{
    m_shading = std::move(shading);
    redraw();
}

void Canvas::setHighlight(std::optional<Cell> cell)
{
    if (std::exchange(m_highlight, cell) != cell)
        redraw();
}

void Canvas::setFrame(RunFrame frame, std::optional<Difference> difference)
{
    m_difference = std::move(difference);
    m_frame = std::move(frame);
    redraw();
    emit frameChanged();
}

void Canvas::addOverlay(const Overlay& overlay)
{
    scene()->addItem(new LayerItem(inViewPixels(overlay, m_document), OverlayZ));
}

double Canvas::fittingScale() const
{
    const Point extent = maze().size().extent();
    const int margin = std::min(40, viewport()->height() / 12);
    const QSizeF room = QSizeF(viewport()->size() - QSize(margin, margin)).expandedTo({20, 20}) * devicePixelRatioF();
    const double scale = std::min({room.width() / extent.x, room.height() / extent.y, 96 * devicePixelRatioF()});
    return scale < 2 ? scale : std::floor(scale);
}

void Canvas::setViewpoint(Viewpoint viewpoint)
{
    const Point extent = maze().size().extent();
    const QRectF whole(0, 0, extent.x, extent.y);
    if (viewpoint.fitted)
        viewpoint = {whole.center(), fittingScale(), true};
    viewpoint.centre = {std::clamp(viewpoint.centre.x(), 0.0, whole.right()),
                        std::clamp(viewpoint.centre.y(), 0.0, whole.bottom())};

    const double scale = viewpoint.scale / devicePixelRatioF();
    const QSizeF slack = QSizeF(viewport()->size()) / scale;
    setTransform(QTransform::fromScale(scale, scale));
    setSceneRect(whole.adjusted(-slack.width(), -slack.height(), slack.width(), slack.height()));
    centerOn(viewpoint.centre);
    refreshMarkers();
    if (std::exchange(m_viewpoint, viewpoint) != viewpoint)
        emit viewpointChanged();
}

double Canvas::zoomPercent() const
{
    return m_viewpoint.scale / devicePixelRatioF() * 5;
}

Projection Canvas::projection() const
{
    const QTransform toView = viewportTransform();
    return {toView.m11(), QPointF(toView.dx(), toView.dy()), maze().size()};
}

void Canvas::zoomAt(QPointF pixel, int steps)
{
    if (steps == 0)
        return;
    const double before = m_viewpoint.scale;
    const double smallest = std::min(fittingScale() / 2, 4.0);
    const double after =
        std::clamp(steppedScale(before, steps), smallest, std::floor(largestScale * devicePixelRatioF()));
    const QPointF fromCentre = (pixel - QRectF(viewport()->rect()).center()) * devicePixelRatioF();
    setViewpoint({m_viewpoint.centre + fromCentre / before - fromCentre / after, after, false});
}

void Canvas::zoomGradually(QPointF pixel, double steps)
{
    m_pendingZoom += steps;
    zoomAt(pixel, int(m_pendingZoom));
    m_pendingZoom -= int(m_pendingZoom);
}

void Canvas::panBy(QPointF pixels)
{
    setViewpoint({m_viewpoint.centre - pixels / projection().scale, m_viewpoint.scale, false});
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

void Canvas::paintOverview(QPainter& painter, const QRectF& exposed)
{
    const Style plain{.colours = colours(), .markers = false};
    m_renderer.paint(painter, {maze(), level(), plain, {}}, exposed);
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
        zoomGradually(pinch->position(), pinch->value() / (zoomFactor - 1));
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

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    setViewpoint(m_viewpoint);
}

} // namespace mazewright
