#include "editor/draw/KeyboardCursor.h"

#include "maze/tilings/Posts.h"

#include <QKeyEvent>

namespace mazewright {

KeyboardCursor::KeyboardCursor(Canvas& canvas, std::function<bool()> goesByPosts)
    : QObject(&canvas), m_canvas(canvas), m_goesByPosts(std::move(goesByPosts))
{
    canvas.installEventFilter(this);
    canvas.viewport()->installEventFilter(this);
    canvas.addOverlay([this](QPainter& painter, const Projection& projection) {
        if (!m_isShown)
            return;
        const Colours& colours = m_canvas.colours();
        painter.setPen(QPen(QColor(colours.floor), 2));
        painter.setBrush(QColor(colours.secondPath));
        painter.drawEllipse(projection.map(m_at), 6, 6);
    });
}

Point KeyboardCursor::snapped(Point point) const
{
    const Size size = m_canvas.maze().size();
    const Cell under = size.cellUnder(point);
    const Cell cell = size.contains(under)
                          ? under
                          : Cell{std::clamp(under.x, 0, size.width - 1), std::clamp(under.y, 0, size.height - 1)};
    const Point centre = size.centreOf(cell);
    return m_goesByPosts()
               ? curveOf(size,
                         nearestPost(size,
                                     cell == under ? point : centre + 0.4 / distance(centre, point) * (point - centre),
                                     0))
                     .from
               : centre;
}

std::vector<Point> KeyboardCursor::nextPlaces() const
{
    const Size size = m_canvas.maze().size();
    std::vector<Point> places;
    if (m_goesByPosts()) {
        forEachWayFrom(size, nearestPost(size, m_at, 0), [&](HalfEdge way) {
            if (size.contains(way.cell) || size.contains(reversed(size, way).cell))
                places.push_back(curveOf(size, way).to);
        });
        return places;
    }
    const Cell cell = size.cellUnder(m_at);
    for (const Direction side : size.sidesOf(cell)) {
        if (const Cell other = size.neighbour(cell, side); size.contains(other))
            places.push_back(size.centreOf(other));
    }
    return places;
}

void KeyboardCursor::step(Point heading)
{
    if (std::exchange(m_heading, heading) != heading)
        m_onLine = m_at;
    std::vector<Point> places = nextPlaces();
    std::erase_if(places, [&](Point place) { return dot(place - m_at, heading) < 0.3 * distance(place, m_at); });
    if (places.empty())
        return;
    m_at = std::ranges::min(places, {},
                            [&](Point place) { return std::abs(dot(place - m_onLine, {heading.y, heading.x})); });
    m_canvas.pointAt(m_at);
}

void KeyboardCursor::release()
{
    if (std::exchange(m_isDragging, false))
        m_canvas.endStroke();
}

bool KeyboardCursor::press(const QKeyEvent& event)
{
    const int key = event.key();
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    const bool isClick = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Backspace;
    if (!isArrow && !isClick)
        return false;
    if (!std::exchange(m_isShown, true) && m_canvas.hover())
        m_at = m_canvas.hover()->at;
    m_at = snapped(m_at);
    m_canvas.pointAt(m_at);

    const bool drags = isArrow && event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (!drags)
        release();
    if ((drags || isClick) && !std::exchange(m_isDragging, true))
        m_canvas.beginStroke(key == Qt::Key_Backspace || event.modifiers() & Qt::ControlModifier ? Qt::RightButton
                                                                                                 : Qt::LeftButton);
    if (isClick) {
        release();
        return true;
    }
    for (int left = event.modifiers() & Qt::AltModifier ? 10 : 1; left > 0; --left)
        step({double((key == Qt::Key_Right) - (key == Qt::Key_Left)),
              double((key == Qt::Key_Down) - (key == Qt::Key_Up))});
    return true;
}

bool KeyboardCursor::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
        return press(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        if (const int key = static_cast<QKeyEvent*>(event)->key(); key == Qt::Key_Shift || key == Qt::Key_Control)
            release();
        break;
    case QEvent::MouseMove:
    case QEvent::FocusOut:
        release();
        m_isShown = false;
        break;
    default:
        break;
    }
    return false;
}

} // namespace mazewright
