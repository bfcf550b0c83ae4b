#include "editor/canvas/Canvas.h"

#include "editor/widgets/Translation.h"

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
    double least = std::max(0.5, reach);
    for (const Cell marker : markers) {
        const double distance = std::max(std::abs(centreOf(marker).x - at.x), std::abs(centreOf(marker).y - at.y));
        if (marker.z == level && distance <= least) {
            nearest = marker;
            least = distance;
        }
    }
    return nearest;
}

Canvas::Canvas(Workspace& workspace, QWidget* parent) : QGraphicsView(parent), m_workspace(workspace)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(new LayerItem([this](QPainter& painter, const QRectF& exposed) {
        // In a game, the walls of the level below would look like obstacles.
        Style style = m_workspace.style();
        style.levelBelow &= m_workspace.page() != PageId::Play;
        m_renderer.paint(
            painter,
            {m_workspace.maze(), m_workspace.level(), style, m_frame, m_difference ? &*m_difference : nullptr,
             m_workspace.page() == PageId::Edit ? m_workspace.shading() : nullptr, m_workspace.page() == PageId::Play},
            exposed);
    }));
    addOverlay([this](QPainter& painter, const Projection& projection) {
        if (!m_highlight || m_highlight->z != m_workspace.level() || !m_workspace.maze().size().contains(*m_highlight))
            return;
        const double spare = std::max(0.0, 4 - projection.scale / 2);
        painter.setPen(QPen(QColor(m_workspace.style().colours.secondPath), 2));
        painter.drawRect(projection.box(*m_highlight).adjusted(-spare, -spare, spare, spare));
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

    connect(&workspace, &Workspace::viewChanged, this, &Canvas::redraw);
    connect(&workspace, &Workspace::shadingChanged, this, &Canvas::redraw);
    connect(&workspace, &Workspace::outdated, this, [this](const Change& change) {
        m_renderer.invalidate(change.area);
        if (change.maze)
            setFrame({});
        if (change.size)
            fit();
    });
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
    scene()->addItem(new LayerItem(inViewPixels(overlay)));
}

double Canvas::fittingScale() const
{
    const Size size = m_workspace.maze().size();
    const int margin = std::min(40, viewport()->height() / 12);
    const QSizeF room = QSizeF(viewport()->size() - QSize(margin, margin)).expandedTo({20, 20}) * devicePixelRatioF();
    const double scale = std::min({room.width() / size.width, room.height() / size.height, 96 * devicePixelRatioF()});
    return scale < 2 ? scale : std::floor(scale);
}

void Canvas::setViewpoint(Viewpoint viewpoint)
{
    const Size size = m_workspace.maze().size();
    const QRectF maze(0, 0, size.width, size.height);
    if (viewpoint.fitted)
        viewpoint = {maze.center(), fittingScale(), true};
    viewpoint.centre = {std::clamp(viewpoint.centre.x(), 0.0, maze.right()),
                        std::clamp(viewpoint.centre.y(), 0.0, maze.bottom())};

    const double scale = viewpoint.scale / devicePixelRatioF();
    const QSizeF slack = QSizeF(viewport()->size()) / scale;
    setTransform(QTransform::fromScale(scale, scale));
    setSceneRect(maze.adjusted(-slack.width(), -slack.height(), slack.width(), slack.height()));
    centerOn(viewpoint.centre);
    redraw();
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
    return {toView.m11(), QPointF(toView.dx(), toView.dy())};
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

void Canvas::updateCursor()
{
    const bool wouldPan = m_spaceIsDown || m_pansWithLeftButton;
    viewport()->setCursor(m_isPanning ? Qt::ClosedHandCursor : wouldPan ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void Canvas::hoverAt(QPointF pixel, Qt::KeyboardModifiers modifiers)
{
    const QPointF at = viewportTransform().inverted().map(pixel);
    m_lastPixel = pixel;
    m_hover = Pointer{{at.x(), at.y()},
                      m_workspace.level(),
                      m_isPanning ? Qt::NoButton : m_button,
                      modifiers,
                      6 / projection().scale};
    redraw();
    emit hoverChanged();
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
    if (m_button != Qt::NoButton && !m_isPanning)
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
    emit pressed(Pointer(*m_hover));
}

void Canvas::paintOverview(QPainter& painter, const QRectF& exposed)
{
    const Style plain{.colours = m_workspace.style().colours, .markers = false};
    m_renderer.paint(painter, {m_workspace.maze(), m_workspace.level(), plain, {}}, exposed);
}

void Canvas::endStroke()
{
    const bool wasDrawing = std::exchange(m_button, Qt::NoButton) != Qt::NoButton && !m_isPanning;
    m_isPanning = false;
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
    m_button = button;
    m_mayBeClick = true;
    m_isPanning = button == Qt::MiddleButton || m_spaceIsDown || m_pansWithLeftButton;
    updateCursor();
    hoverAt(event->position(), event->modifiers());
    if (!m_isPanning)
        emit pressed(Pointer(*m_hover));
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    // The release can go missing, to another program's pop-up for one.
    if (m_button != Qt::NoButton && !(event->buttons() & m_button))
        endStroke();
    if (m_isPanning && (event->position() - m_lastPixel).manhattanLength() >= QApplication::startDragDistance())
        m_mayBeClick = false;
    if (m_isPanning && m_mayBeClick)
        return;
    if (m_isPanning)
        panBy(event->position() - m_lastPixel);
    hoverAt(event->position(), event->modifiers());
    if (m_button != Qt::NoButton && !m_isPanning)
        emit dragged(Pointer(*m_hover));
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    hoverAt(event->position(), event->modifiers());
    if (!m_isPanning)
        emit dragged(Pointer(*m_hover));
    else if (m_mayBeClick && m_button == Qt::LeftButton)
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
