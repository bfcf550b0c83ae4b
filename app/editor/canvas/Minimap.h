// The whole maze in a corner of the canvas while much of it is out of view. A click or a drag moves the view there.
#pragma once

#include "editor/canvas/Canvas.h"

#include <QTimer>

namespace mazewright {

class Minimap : public QWidget
{
    Q_OBJECT

public:
    explicit Minimap(Canvas& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void place();
    /// Of the maze, in cells.
    QRectF inView() const;

    Canvas& m_canvas;
    double m_scale = 1;
    /// It is repainted with every frame of the canvas, and drawn anew only a moment after a change.
    QImage m_picture;
    QTimer m_outdating;
};

} // namespace mazewright
