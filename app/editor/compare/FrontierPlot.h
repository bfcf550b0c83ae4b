// The size of each pane's frontier over the run, with the clock as a line that can be dragged.
#pragma once

#include "editor/compare/CompareController.h"

#include <QWidget>

namespace mazewright {

class FrontierPlot : public QWidget
{
    Q_OBJECT

public:
    explicit FrontierPlot(CompareController& comparison);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;
    void resample();

    CompareController& m_comparison;
    std::vector<QPolygonF> m_curves; ///< In ticks and cells.
    std::int64_t m_peak = 0;
};

} // namespace mazewright
