#include "editor/shell/StatusBar.h"

#include "editor/widgets/Form.h"
#include "editor/widgets/Translation.h"

#include <QProgressBar>
#include <QToolButton>

namespace mazewright {

StatusBar::StatusBar(Workspace& workspace, const AnalysisController& analysis)
    : m_workspace(workspace),
      m_cell(plainLabel()),
      m_zoom(plainLabel()),
      m_activity(plainLabel()),
      m_progress(new QProgressBar)
{
    Actions& actions = workspace.actions();
    actions
        .add({"job.cancel", Phrase("Common", "Cancel")},
             [this] {
                 for (const Activity& activity : std::vector(m_activities)) {
                     if (activity.job)
                         activity.job->cancel();
                 }
                 refreshProgress();
             })
        ->setEnabled(false);

    setSizeGripEnabled(false);
    m_cell->setMinimumWidth(110);
    m_zoom->setMinimumWidth(64);
    m_zoom->setAlignment(Qt::AlignCenter);
    m_progress->setFixedWidth(140);
    m_progress->setTextVisible(false);
    m_busy = sideBySide({m_activity, m_progress, actions.toolButton("job.cancel")});
    addWidget(m_cell);
    QLabel* summary = plainLabel();
    summary->setObjectName(QStringLiteral("summary"));
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(summary, 1);
    const auto summarise = [summary, &analysis] { summary->setText(analysis.summary()); };
    connect(&analysis, &AnalysisController::changed, summary, summarise);
    keepTranslated(summary, summarise);
    addPermanentWidget(m_busy);
    addPermanentWidget(sideBySide({actions.toolButton("view.zoomOut"), m_zoom, actions.toolButton("view.zoomIn"),
                                   actions.toolButton("view.fit"), actions.toolButton("view.grid")}));
    m_busy->hide();

    // Work that is over before the first poll is never shown.
    m_poll.setInterval(120);
    connect(&m_poll, &QTimer::timeout, this, &StatusBar::refreshProgress);
    connect(&workspace, &Workspace::jobStarted, this, [this](Job* job, const Phrase& name) {
        std::erase_if(m_activities, [job](const Activity& activity) { return activity.job == job; });
        m_activities.push_back({job, name});
        m_workspace.actions()["job.cancel"]->setEnabled(true);
        m_poll.start();
    });
    connect(&workspace, &Workspace::viewChanged, this, &StatusBar::refreshCanvas);
    connect(&workspace, &Workspace::outdated, this, &StatusBar::refreshCanvas);
    keepTranslated(this, [this] { refreshCanvas(); });
}

void StatusBar::watch(const Canvas& canvas)
{
    if (m_canvas)
        m_canvas->disconnect(this);
    m_canvas = &canvas;
    connect(&canvas, &Canvas::hoverChanged, this, &StatusBar::refreshCanvas);
    connect(&canvas, &Canvas::viewpointChanged, this, &StatusBar::refreshCanvas);
    refreshCanvas();
}

void StatusBar::refreshCanvas()
{
    if (!m_canvas)
        return;
    const double percent = m_canvas->zoomPercent();
    m_zoom->setText(isolated(formatPercent(percent, percent < 10 ? 1 : 0)));

    const Maze& maze = m_workspace.maze();
    const bool hasLevels = maze.size().levels > 1;
    QString text = hasLevels ? translated(Phrase("Picture", "Level %1").arg(m_workspace.level() + 1)) : QString();
    if (const auto& hover = m_canvas->hover(); hover && maze.size().contains(hover->cell())) {
        const Cell cell{hover->cell().x, hover->cell().y, m_workspace.level()};
        text = placeOf(cell, hasLevels);
        if (maze.weight(cell) > 1)
            text += u' ' + translated(Phrase("Status", "weight %1").arg(maze.weight(cell)));
    }
    m_cell->setText(text);
}

void StatusBar::refreshProgress()
{
    std::erase_if(m_activities, [](const Activity& activity) { return !activity.job || !activity.job->isRunning(); });
    m_busy->setVisible(!m_activities.empty());
    m_workspace.actions()["job.cancel"]->setEnabled(!m_activities.empty());
    if (m_activities.empty()) {
        m_poll.stop();
        return;
    }
    m_activity->setText(translated(m_activities.back().name));
    m_progress->setValue(int(100 * m_activities.back().job->fraction()));
}

} // namespace mazewright
