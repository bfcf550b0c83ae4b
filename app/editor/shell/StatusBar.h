// The cell under the pointer, the analysis in a line, the progress of background work, and the zoom.
#pragma once

#include "editor/analyse/AnalysisController.h"
#include "editor/canvas/Canvas.h"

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
    StatusBar(Workspace& workspace, const AnalysisController& analysis);

    /// Shows this canvas's pointer and zoom from now on.
    void watch(const Canvas& canvas);

private:
    struct Activity
    {
        QPointer<Job> job;
        Phrase name;
    };

    void refreshCanvas();
    void refreshProgress();

    Workspace& m_workspace;
    QPointer<const Canvas> m_canvas;
    QLabel* m_cell;
    QLabel* m_zoom;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QWidget* m_busy;
    std::vector<Activity> m_activities;
    QTimer m_poll;
};

} // namespace mazewright
