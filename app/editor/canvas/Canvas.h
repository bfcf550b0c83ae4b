// A view of the document's maze that zooms, pans and drags markers, and passes every other use of the mouse on.
#pragma once

#include "editor/canvas/Layers.h"
#include "editor/canvas/MarkerLayer.h"
#include "render/Renderer.h"

#include <QGraphicsView>

namespace mazewright {

struct Pointer
{
    Size size; ///< Of the maze.
    Point at;
    int level = 0;
    Qt::MouseButton button = Qt::NoButton; ///< The one that began the stroke.
    Qt::KeyboardModifiers modifiers = {};
    double reach = 0; ///< A few pixels, in cells: from afar a marker is drawn larger than its cell.

    Cell cell() const { return size.cellUnder(at, level); }
    bool erases() const { return button == Qt::RightButton; }
    /// The marker that the pointer is on.
    std::optional<Cell> reached(std::span<const Cell> markers) const;
};

/// What a canvas looks at.
struct Viewpoint
{
    static constexpr double zoomFactor = 1.25; ///< Of one step.

    QPointF centre;
    double scale = 1;   ///< Pixels of the device for each cell.
    bool fitted = true; ///< It follows the window's size until the user zooms or pans.

    bool operator==(const Viewpoint&) const = default;
};

class Canvas : public QGraphicsView
{
    Q_OBJECT

public:
    /// In a game, the game draws the pieces and nothing can be dragged.
    enum class Role { Editing, Game };

    Canvas(Document& document, const ViewState& view, Role role = Role::Editing);

    const Maze& maze() const { return m_document.maze(); }
    int level() const { return m_view.level(); }
    const Colours& colours() const { return m_view.colours(); }

    const RunFrame& frame() const { return m_frame; }
    const std::optional<Difference>& difference() const { return m_difference; }
    void setFrame(RunFrame frame, std::optional<Difference> difference = {});
    /// Null, or of a maze of the present size.
    void setShading(std::shared_ptr<const Shading> shading);
    void addOverlay(const Overlay& overlay);
    void redraw() { viewport()->update(); }

    const Viewpoint& viewpoint() const { return m_viewpoint; }
    void setViewpoint(Viewpoint viewpoint);
    void fit() { setViewpoint({}); }
    void zoomBy(int steps) { zoomAt(QRectF(viewport()->rect()).center(), steps); }
    /// 20 pixels a cell are 100 %.
    double zoomPercent() const;
    Projection projection() const;
    /// Lets the left button pan, as the middle one and Space always do.
    void setPansWithLeftButton(bool pans);
    /// Where this holds, a press on a marker begins a stroke and not a drag of the marker.
    void setMarkerExemption(std::function<bool(const Pointer&)> isExempt) { m_isExempt = std::move(isExempt); }
    /// The cursor where there is nothing to pan or to drag.
    void setToolCursor(Qt::CursorShape shape);

    const std::optional<Pointer>& hover() const { return m_hover; }
    bool hoversMarker() const { return m_markers.hovered().has_value(); }
    /// Marks a cell that is pointed at elsewhere.
    void setHighlight(std::optional<Cell> cell);

    // What the mouse does, for the keyboard to do too.
    void pointAt(Point at);
    void beginStroke(Qt::MouseButton button);
    void endStroke();
    /// The maze without any search, for a small copy of this view.
    void paintOverview(QPainter& painter, const QRectF& exposed);

signals:
    void pressed(const mazewright::Pointer& pointer);
    void dragged(const mazewright::Pointer& pointer);
    void released(const mazewright::Pointer& pointer);
    /// A press that would have panned, but did not move.
    void clicked(mazewright::Cell cell);
    void hoverChanged();
    void frameChanged();
    /// `isAnother` unless the same level of the same maze has merely been edited.
    void overviewChanged(bool isAnother);
    void viewpointChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What the button that is down does.
    enum class Drag { None, Stroke, Pan, Marker };

    void paintMaze(QPainter& painter, const QRectF& exposed);
    void follow(const Change& change);
    void refreshMarkers();
    void dragMarker();
    void clickMarker();
    double fittingScale() const;
    void zoomAt(QPointF pixel, int steps);
    /// Fractions of a step add up.
    void zoomGradually(QPointF pixel, double steps);
    void panBy(QPointF pixels);
    void hoverAt(QPointF pixel, Qt::KeyboardModifiers modifiers);
    void updateCursor();

    Document& m_document;
    const ViewState& m_view;
    Role m_role;
    MarkerLayer m_markers;
    std::shared_ptr<const Shading> m_shading;
    Renderer m_renderer;
    RunFrame m_frame;
    std::optional<Difference> m_difference;
    Viewpoint m_viewpoint;
    std::optional<Pointer> m_hover;
    std::optional<Cell> m_highlight;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_lastPixel;
    double m_pendingZoom = 0; ///< The part of a step that fine wheels and pinches have gathered.
    Drag m_drag = Drag::None;
    Gesture m_markerGesture = Gesture::None;
    Qt::CursorShape m_toolCursor = Qt::ArrowCursor;
    std::function<bool(const Pointer&)> m_isExempt;
    bool m_mayBeClick = false;
    bool m_spaceIsDown = false;
    bool m_pansWithLeftButton = false;
};

} // namespace mazewright
