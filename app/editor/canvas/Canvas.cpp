#include "editor/canvas/Canvas.h"

#include "editor/widgets/Translation.h"
#include "render/Outlines.h"

namespace mazewright {
namespace {

constexpr double largestScale = 200;

/// Whole pixels for each cell keep all corridors equally wide.
double steppedScale(double scale, int steps)
{
    for (int step = 0; step < std::abs(steps); ++step) {
        const double next = steps > 0 ? scale * Viewpoint::zoomFactor : scale / Viewpoint::zoomFactor;
        scale = next < 2 ? next : steps > 0 ? (scale < 2 ? 2 : std::ceil(next)) : std::floor(next);
    }
    return scale;
}

} // namespace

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
    connect(&view, &ViewState::changed, this, [this] { emit overviewChanged(true); });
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
    emit overviewChanged(change.size);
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

void Canvas::paintOverview(QPainter& painter, const QRectF& exposed)
{
    const Style plain{.colours = colours(), .markers = false};
    m_renderer.paint(painter, {maze(), level(), plain, {}}, exposed);
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    setViewpoint(m_viewpoint);
}

} // namespace mazewright
