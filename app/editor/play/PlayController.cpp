#include "editor/play/PlayController.h"

#include "render/GameMarks.h"

#include <QPainter>

namespace mazewright {

PlayController::PlayController(const Document& document, ViewState& view, Canvas& canvas)
    : m_document(document), m_view(view), m_canvas(canvas), m_controls(canvas)
{
    createActions();
    canvas.addOverlay([this](QPainter& painter, const Projection& projection) { paint(painter, projection); });
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setInterval(16);
    connect(&m_frameTimer, &QTimer::timeout, this, &PlayController::advance);
    connect(&m_controls, &Controls::changed, this, &PlayController::sendRequests);

    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        if (m_thread && (change.maze || change.game))
            restart();
    });
    restart();
}

void PlayController::createActions()
{
    const auto changed = [this] {
        sendRequests();
        m_canvas.setFocus();
    };
    m_actions.restart = createAction(this, {"play.restart", Phrase("Play", "New Game"), "first", Qt::Key_N}, [this] {
        restart();
        m_canvas.setFocus();
    });
    m_actions.pause = createToggle(this, {"play.pause", Phrase("Play", "Pause"), "pause", Qt::Key_P}, false,
                                   [this, changed](bool on) {
                                       m_isPaused = on;
                                       m_hasBegun |= !on;
                                       changed();
                                   });
    m_actions.step = createAction(this, {"play.step", Phrase("Play", "One Tick"), "next", Qt::Key_Period}, [this] {
        m_actions.pause->setChecked(true);
        sendRequests();
        m_thread->step();
    });
    m_actions.autopilot = createToggle(this, {"play.autopilot", Phrase("Play", "Autopilot"), {}, Qt::Key_F12}, false,
                                       [this, changed](bool on) {
                                           m_requests.usesAutopilot = on;
                                           changed();
                                       });
    m_actions.plan = createToggle(this, {"play.plan", Phrase("Play", "Show Its Plan")}, true, [this, changed](bool on) {
        m_requests.showsPlan = on;
        changed();
    });
    m_actions.leave =
        createAction(this, {"play.leave", Phrase("Play", "Back to Editing")}, [this] { emit leaveRequested(); });
}

void PlayController::setActive(bool active)
{
    m_isActive = active;
    restart();
}

void PlayController::restart()
{
    m_thread.reset();
    m_latest.reset();
    m_frameTimer.stop();
    for (QAction* action :
         {m_actions.restart, m_actions.pause, m_actions.step, m_actions.autopilot, m_actions.plan, m_actions.leave})
        action->setEnabled(m_isActive);
    if (!m_isActive)
        return;
    m_actions.pause->setChecked(false);
    m_hasBegun = false;
    m_requests.isPaused = true;
    m_requests.input = {};
    m_thread.emplace(m_document.maze(), m_document.settings().game, m_requests);
    m_frameTimer.start();
    emit frameChanged();
}

void PlayController::sendRequests()
{
    if (!m_thread || !frame())
        return;
    const Input input = m_requests.input = m_controls.read(frame()->scene.runner.place.at);

    m_hasBegun |= m_requests.usesAutopilot || input.heading || input.jump || input.crouch;
    m_requests.isPaused = m_isPaused || !m_hasBegun;
    m_thread->give(m_requests);
}

void PlayController::advance()
{
    const GameThread::Latest before = std::exchange(m_latest, m_thread->latest());
    sendRequests();
    if (m_latest != before) {
        if (!before || (frame() && frame()->review))
            m_canvas.fit();
        emit frameChanged();
    }
    if (frame() && !frame()->review && (m_latest != before || !m_requests.isPaused))
        followRunner();
    if (m_latest != before || !m_isPaused)
        m_canvas.redraw();
}

void PlayController::followRunner()
{
    constexpr double leastPlayableScale = 18;
    const Actor& runner = frame()->scene.runner;
    m_view.setLevel(runner.place.level);
    Viewpoint view = m_canvas.viewpoint();
    const double ratio = m_canvas.devicePixelRatioF();
    if (view.fitted &&
        (view.scale >= leastPlayableScale * ratio || m_document.settings().game.isChase() || frame()->scene.tick > 0))
        return;
    const Point at = shownPoint(runner, lag());
    m_canvas.setViewpoint({{at.x, at.y}, view.fitted ? std::round(32 * ratio) : view.scale, false});
}

double PlayController::secondsSinceTick() const
{
    return std::chrono::duration<double>(GameThread::Clock::now() - frame()->time).count();
}

double PlayController::lag() const
{
    const double ticks = secondsSinceTick() * m_requests.speed / m_document.settings().game.rules().tick;
    return m_requests.isPaused ? 0 : std::max(0.0, 1 - ticks);
}

void PlayController::paint(QPainter& painter, const Projection& projection) const
{
    if (!frame())
        return;
    const Scene& scene = frame()->scene;
    const Colours& colours = m_view.colours();
    if (frame()->review)
        paintReview(painter, projection, colours, *frame()->review, m_view.level());
    paintPlan(painter, projection, colours, frame()->plan);
    // Before the first tick and after the last, the runner's animation plays on.
    const bool isIdle = frame()->review || scene.tick == 0;
    const double ahead = isIdle ? secondsSinceTick() : -lag() * m_document.settings().game.rules().tick;
    if (scene.runner.place.level == m_view.level())
        paintScene(painter, projection, scene, frame()->automaton->states()[scene.state], lag(), scene.seconds + ahead);
}

} // namespace mazewright
