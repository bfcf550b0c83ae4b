#include "editor/play/StateDiagram.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/Translation.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace mazewright {

StateDiagram::StateDiagram()
{
    setMinimumHeight(220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    keepTranslated(this, [this] { setAccessibleName(translated(Phrase("Play", "State diagram"))); });
}

void StateDiagram::present(std::shared_ptr<const Automaton> automaton, int state,
                           std::optional<Automaton::Transition> last)
{
    if (automaton == m_automaton && state == m_state && last == m_last)
        return;
    m_automaton = std::move(automaton);
    m_state = state;
    m_last = last;
    setAccessibleDescription(toQString(m_automaton->states()[state].name));
    update();
}

QRectF StateDiagram::boxOf(int state) const
{
    const QSizeF size(fontMetrics().averageCharWidth() * 9, fontMetrics().height() + 7);
    const double angle = 2 * std::numbers::pi * state / double(m_automaton->states().size());
    const double down = std::min(height(), width() + 40) - size.height();
    QRectF box({}, size);
    box.moveCenter(QRectF(rect()).center() +
                   QPointF(std::sin(angle) * ((width() - size.width()) / 2 - 10), -std::cos(angle) * (down / 2 - 10)));
    return box;
}

void StateDiagram::paintArrow(QPainter& painter, const Automaton::Transition& transition, const QColor& colour,
                              bool isLit) const
{
    const QPointF from = boxOf(transition.from).center();
    const QRectF target = boxOf(transition.to);
    const QPointF along = target.center() - from;
    // Bent to one side, so that the way back is a line of its own.
    const QPointF bend = (from + target.center()) / 2 + 0.12 * QPointF(-along.y(), along.x());
    QPainterPath line(from);
    line.quadTo((3 * bend + QRectF(rect()).center()) / 4, target.center());
    painter.strokePath(line, QPen(colour, isLit ? 2.5 : 1));

    double share = 1;
    while (share > 0.1 && target.contains(line.pointAtPercent(share)))
        share -= 0.01;
    painter.save();
    painter.translate(line.pointAtPercent(share));
    painter.rotate(-line.angleAtPercent(share));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const double length = isLit ? 11 : 7;
    painter.drawPolygon(QPolygonF({{1, 0}, {-length, length / 2.4}, {-length, -length / 2.4}}));
    painter.restore();
}

void StateDiagram::paintState(QPainter& painter, int index) const
{
    const Automaton::State& state = m_automaton->states()[index];
    const Colours colours = canvasColours();
    const QRectF box = boxOf(index);
    const double radius = box.height() / 2;
    painter.setPen(QPen(QColor(index == m_state ? colours.path : mix(colours.floor, colours.text, 150)), 1));
    painter.setBrush(QColor(index == m_state ? colours.path : colours.floor));
    if (state.isFinal)
        painter.drawRoundedRect(box.adjusted(-2.5, -2.5, 2.5, 2.5), radius + 2.5, radius + 2.5);
    painter.drawRoundedRect(box, radius, radius);
    if (state.isInitial) {
        const QPointF tip(box.left(), box.center().y());
        painter.setBrush(QColor(colours.start));
        painter.setPen(Qt::NoPen);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-8, 5), tip + QPointF(-8, -5)}));
    }
    painter.setPen(QColor(index == m_state ? colours.floor : colours.text));
    painter.drawText(box, Qt::AlignCenter,
                     fontMetrics().elidedText(toQString(state.name), Qt::ElideRight, int(box.width()) - 6));
}

void StateDiagram::paintEvent(QPaintEvent*)
{
    if (!m_automaton)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Colours colours = canvasColours();
    for (const Automaton::Transition& transition : m_automaton->transitions()) {
        QColor ink(colours.text);
        ink.setAlpha(transition.from == m_state ? 170 : 36);
        paintArrow(painter, transition, ink, false);
    }
    if (m_last) {
        paintArrow(painter, *m_last, QColor(colours.secondPath), true);
        const QString event = toQString(choiceOf(m_last->event).id);
        QRectF label = fontMetrics().boundingRect(event).adjusted(-8, -2, 8, 2);
        label.moveCenter(QRectF(rect()).center());
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colours.secondPath));
        painter.drawRoundedRect(label, 4, 4);
        painter.setPen(QColor(colours.floor));
        painter.drawText(label, Qt::AlignCenter, event);
    }
    for (int state = 0; state < std::ssize(m_automaton->states()); ++state)
        paintState(painter, state);
}

} // namespace mazewright
