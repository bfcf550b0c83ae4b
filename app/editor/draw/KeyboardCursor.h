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
    /// The post or the centre that is nearest, within the maze.
    Point snapped(Point point) const;
    /// The posts or the centres that are one step away.
    std::vector<Point> nextPlaces() const;
    void step(Point heading);
    void release();

    Canvas& m_canvas;
    std::function<bool()> m_goesByPosts;
    Point m_at;
    Point m_heading; ///< Of the last step...
    Point m_onLine;  ///< ...and where steps that way began, so that a zigzag does not drift.
    bool m_isShown = false;
    bool m_isDragging = false;
};

} // namespace mazewright
