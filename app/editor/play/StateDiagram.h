// An automaton as a ring of states, with the current state and the last transition lit.
#pragma once

#include "play/Automaton.h"

#include <QWidget>

namespace mazewright {

class StateDiagram : public QWidget
{
    Q_OBJECT

public:
    StateDiagram();

    void present(std::shared_ptr<const Automaton> automaton, int state, std::optional<Automaton::Transition> last);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF boxOf(int state) const;
    void paintArrow(QPainter& painter, const Automaton::Transition& transition, const QColor& colour, bool isLit) const;
    void paintState(QPainter& painter, int index) const;

    std::shared_ptr<const Automaton> m_automaton;
    int m_state = 0;
    std::optional<Automaton::Transition> m_last;
};

} // namespace mazewright
