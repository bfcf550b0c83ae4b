#include "editor/draw/KeyboardCursor.h"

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
        painter.drawEllipse(projection.map(position()), 6, 6);
    });
}

Point KeyboardCursor::position() const
{
    return m_goesByPosts() ? Point{double(m_cell.x), double(m_cell.y)} : centreOf(m_cell);
}

void KeyboardCursor::moveBy(int dx, int dy)
{
    const Size size = m_canvas.maze().size();
    const int last = m_goesByPosts() ? 0 : 1;
    m_cell = {std::clamp(m_cell.x + dx, 0, size.width - last), std::clamp(m_cell.y + dy, 0, size.height - last)};
    m_canvas.pointAt(position());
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
        m_cell = m_canvas.hover()->cell();
    moveBy(0, 0);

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
    const int stride = event.modifiers() & Qt::AltModifier ? 10 : 1;
    moveBy(stride * ((key == Qt::Key_Right) - (key == Qt::Key_Left)),
           stride * ((key == Qt::Key_Down) - (key == Qt::Key_Up)));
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
