#include "editor/shell/documents/StatusBar.h"

#include "editor/widgets/ElidingLabel.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Translation.h"

#include <QLayout>
#include <QProgressBar>
#include <QToolButton>

namespace mazewright {

StatusBar::StatusBar(const Document& document, const ViewState& view, const StatusReporter& status,
                     const AnalysisController& analysis, const QList<QAction*>& switches)
    : m_cell(plainLabel()), m_zoom(plainLabel()), m_activity(plainLabel()), m_progress(new QProgressBar)
{
    createActions();
    setSizeGripEnabled(false);
    m_cell->setMinimumWidth(110);
    m_zoom->setMinimumWidth(64);
    m_zoom->setAlignment(Qt::AlignCenter);
    m_progress->setFixedWidth(140);
    m_progress->setTextVisible(false);
    m_busy = sideBySide({m_activity, m_progress, toolButton(m_actions.cancel)});
    addWidget(m_cell);
    auto* summary = new ElidingLabel;
    summary->setObjectName(QStringLiteral("summary"));

    addWidget(summary, 1);
    const auto summarise = [summary, &analysis] { summary->setText(analysis.summary()); };
    connect(&analysis, &AnalysisController::changed, summary, summarise);
    keepTranslated(summary, summarise);
    addPermanentWidget(m_busy);
    QWidget* buttons =
        sideBySide({toolButton(m_actions.zoomOut), m_zoom, toolButton(m_actions.zoomIn), toolButton(m_actions.fit)});
    for (QAction* toggle : switches)
        buttons->layout()->addWidget(toolButton(toggle));
    addPermanentWidget(buttons);
    m_busy->hide();

    // Work that is over before the first poll is never shown.
    m_poll.setInterval(120);
    connect(&m_poll, &QTimer::timeout, this, &StatusBar::refreshProgress);
    connect(&status, &StatusReporter::jobStarted, this, [this](Job* job, const Phrase& name) {
        std::erase_if(m_activities, [job](const Activity& activity) { return activity.job == job; });
        m_activities.push_back({job, name});
        m_actions.cancel->setEnabled(true);
        m_poll.start();
    });
    connect(&view, &ViewState::levelChanged, this, &StatusBar::refreshCanvas);
    connect(&document, &Document::changed, this, &StatusBar::refreshCanvas);
    keepTranslated(this, [this] { refreshCanvas(); });
}

void StatusBar::createActions()
{
    m_actions.zoomIn =
        createAction(this, {"view.zoomIn", Phrase("View", "Zoom &In"), "zoom-in", Qt::CTRL | Qt::Key_Plus},
                     [this] { m_canvas->zoomBy(1); });
    m_actions.zoomIn->setShortcuts({m_actions.zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    m_actions.zoomOut =
        createAction(this, {"view.zoomOut", Phrase("View", "Zoom &Out"), "zoom-out", Qt::CTRL | Qt::Key_Minus},
                     [this] { m_canvas->zoomBy(-1); });
    m_actions.fit = createAction(this, {"view.fit", Phrase("View", "&Fit to Window"), "fit", Qt::CTRL | Qt::Key_0},
                                 [this] { m_canvas->fit(); });
    m_actions.cancel = createAction(this, {"job.cancel", Phrase("Common", "Cancel")}, [this] {
        for (const Activity& activity : std::vector(m_activities)) {
            if (activity.job)
                activity.job->cancel();
        }
        refreshProgress();
    });
    m_actions.cancel->setEnabled(false);
}

bool StatusBar::cancelJobs()
{
    refreshProgress();
    const bool wasBusy = m_actions.cancel->isEnabled();
    m_actions.cancel->trigger();
    return wasBusy;
}

void StatusBar::watch(Canvas& canvas)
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

    const Maze& maze = m_canvas->maze();
    const bool hasLevels = maze.size().levels > 1;
    QString text = hasLevels ? translated(Phrase("Picture", "Level %1").arg(m_canvas->level() + 1)) : QString();
    if (const auto& hover = m_canvas->hover(); hover && maze.size().contains(hover->cell())) {
        const Cell cell{hover->cell().x, hover->cell().y, m_canvas->level()};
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
    m_actions.cancel->setEnabled(!m_activities.empty());
    if (m_activities.empty()) {
        m_poll.stop();
        return;
    }
    m_activity->setText(translated(m_activities.back().name));
    m_progress->setValue(int(100 * m_activities.back().job->fraction()));
}

} // namespace mazewright
