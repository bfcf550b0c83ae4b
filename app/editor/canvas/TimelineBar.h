// The buttons and sliders of a timeline, and the actions behind them.
#pragma once

#include "editor/canvas/Timeline.h"
#include "editor/widgets/Actions.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace mazewright {

class TimelineBar : public QWidget
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* first;
        QAction* back;
        QAction* play;
        QAction* forward;
        QAction* last;
    };

    explicit TimelineBar(Timeline& timeline);

    const Actions& actions() const { return m_actions; }

    Timeline& timeline() { return *m_timeline; }
    /// Each page has a timeline of its own, or none, which hides the bar.
    void setTimeline(Timeline* timeline);

private:
    void createActions();
    void refresh();

    Actions m_actions{};
    Timeline m_none;
    Timeline* m_timeline = nullptr;
    QSlider* m_position;
    QSlider* m_speed;
    QLabel* m_counter;
    bool m_showsPause = false;
};

} // namespace mazewright
