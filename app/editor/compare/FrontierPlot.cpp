#include "editor/compare/FrontierPlot.h"

#include "editor/compare/PaneBadge.h"
#include "editor/widgets/Translation.h"

#include <QMouseEvent>
#include <QPainter>

namespace mazewright {

FrontierPlot::FrontierPlot(CompareController& comparison) : m_comparison(comparison)
{
    setFixedHeight(fontMetrics().height() * 6 + 12);
    connect(&comparison, &CompareController::entriesChanged, this, &FrontierPlot::resample);
    connect(&comparison, &CompareController::clockChanged, this, qOverload<>(&QWidget::update));
    keepTranslated(this, [this] {
        setAccessibleName(translated(Phrase("Compare", "Size of the frontier")));
        update();
    });
}

void FrontierPlot::resample()
{
    constexpr std::int64_t mostSamples = 300;
    m_curves.clear();
    m_peak = 0;
    for (const ComparisonEntry& entry : m_comparison.entries()) {
        QPolygonF& curve = m_curves.emplace_back();
        if (!entry.run || !entry.run->trace || !entry.run->solver->has(SolverInfo::HasFrontier))
            continue;
        const Trace& trace = *entry.run->trace;
        const std::int64_t samples = std::min(trace.ticks(), mostSamples);
        curve << QPointF();
        for (std::int64_t sample = 1; sample <= samples; ++sample) {
            const std::int64_t tick = trace.ticks() * sample / samples;
            curve << QPointF(double(tick), double(trace.frontierSize(tick)));
        }
        m_peak = std::max(m_peak, trace.largestFrontier());
    }
    update();
}

QRectF FrontierPlot::plotArea() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(20 + fontMetrics().horizontalAdvance(formatNumber(m_peak)), line + 16, -24, -10);
}

void FrontierPlot::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRectF area = plotArea();
    const int line = fontMetrics().height();
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(QRect(12, 4, width() - 24, line), Qt::AlignLeading, accessibleName());
    const auto length = double(m_comparison.timeline().length());
    if (m_peak == 0 || length == 0)
        return;
    painter.setLayoutDirection(Qt::LeftToRight);
    for (const auto& [y, value] : {std::pair(area.top(), m_peak), std::pair(area.bottom(), std::int64_t(0))})
        painter.drawText(QRectF(0, y - line / 2.0, area.left() - 6, line), Qt::AlignRight, formatNumber(value));
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawPolyline(QPolygonF({area.topLeft(), area.bottomLeft(), area.bottomRight()}));

    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform toPixels(area.width() / length, 0, 0, -area.height() / double(m_peak), area.left(), area.bottom());
    std::vector<QRectF> labels;
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    for (int pane = 0; pane < std::ssize(m_curves); ++pane) {
        if (m_curves[pane].isEmpty())
            continue;
        const QPolygonF curve = toPixels.map(m_curves[pane]);
        painter.setPen(QPen(paneColour(pane), 1.5, Qt::SolidLine, Qt::SquareCap, Qt::BevelJoin));
        // Segment by segment is many times quicker than one wide polyline, and square ends than round ones.
        for (qsizetype at = 1; at < curve.size(); ++at)
            painter.drawLine(curve[at - 1], curve[at]);
        QRectF label(curve.last() + QPointF(2, -line / 2.0), QSizeF(line * 0.7, line * 0.8));
        while (std::ranges::any_of(labels, [&](const QRectF& other) { return other.intersects(label); }))
            label.translate(label.right() + line < width() ? QPointF(2, 0) : QPointF(0, -2));
        labels.push_back(label);
        painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, paneLetter(pane));
    }
    const double now = toPixels.map(QPointF(double(m_comparison.timeline().position()), 0)).x();
    painter.setPen(QPen(palette().color(QPalette::Text), 1, Qt::DotLine));
    painter.drawLine(QPointF(now, area.top()), QPointF(now, area.bottom()));
}

void FrontierPlot::mouseMoveEvent(QMouseEvent* event)
{
    const double share = (event->position().x() - plotArea().left()) / plotArea().width();
    m_comparison.timeline().jumpTo(std::llround(share * double(m_comparison.timeline().length())));
}

} // namespace mazewright
