// Lets the keyboard do on a canvas whatever the mouse can. The arrows move a cursor; with Shift they drag as the left
// button does, and with Ctrl as the right. Enter is a left click, and Backspace a right one.
#pragma once

#include "editor/canvas/Canvas.h"

namespace mazewright {

class KeyboardCursor : public QObject
{
    Q_OBJECT

public:
    /// While `goesByPosts()`, the cursor stands on the corners of cells and not in them.
    KeyboardCursor(Canvas& canvas, std::function<bool()> goesByPosts);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(const QKeyEvent& event);
    void moveBy(int dx, int dy);
    Point position() const;
    void release();

    Canvas& m_canvas;
    std::function<bool()> m_goesByPosts;
    Cell m_cell;
    bool m_isShown = false;
    bool m_isDragging = false;
};

} // namespace mazewright
