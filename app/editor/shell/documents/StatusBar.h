// The cell under the pointer, the analysis in a line, the progress of background work, and the zoom.
#pragma once

#include "editor/analyse/AnalysisController.h"
#include "editor/canvas/Canvas.h"
#include "editor/widgets/Actions.h"

#include <QPointer>
#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace mazewright {

class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* zoomIn;
        QAction* zoomOut;
        QAction* fit;
        QAction* cancel;
    };

    /// `switches` get a button each.
    StatusBar(const Document& document, const ViewState& view, const StatusReporter& status,
              const AnalysisController& analysis, const QList<QAction*>& switches);

    const Actions& actions() const { return m_actions; }

    /// Shows this canvas's pointer, and zooms it, from now on.
    void watch(Canvas& canvas);
    /// Returns whether there were any.
    bool cancelJobs();

private:
    struct Activity
    {
        QPointer<Job> job;
        Phrase name;
    };

    void createActions();
    void refreshCanvas();
    void refreshProgress();

    Actions m_actions{};
    QPointer<Canvas> m_canvas;
    QLabel* m_cell;
    QLabel* m_zoom;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QWidget* m_busy;
    std::vector<Activity> m_activities;
    QTimer m_poll;
};

} // namespace mazewright
