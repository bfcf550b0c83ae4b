#include "editor/play/Playing.h"

#include "render/GameMarks.h"

#include <QPainter>

namespace mazewright {

Playing::Playing(Workspace& workspace, Canvas& canvas) : m_workspace(workspace), m_canvas(canvas), m_controls(canvas)
{
    addActions();
    canvas.addOverlay([this](QPainter& painter, const Projection& projection) { paint(painter, projection); });
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setInterval(16);
    connect(&m_frameTimer, &QTimer::timeout, this, &Playing::advance);
    connect(&m_controls, &Controls::changed, this, &Playing::giveOrders);
    connect(&workspace, &Workspace::pageChanged, this, &Playing::restart);
    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (m_match && (change.maze || change.game))
            restart();
    });
    restart();
}

void Playing::addActions()
{
    Actions& actions = m_workspace.actions();
    const auto changed = [this] {
        giveOrders();
        m_canvas.setFocus();
    };
    actions.add({"play.restart", Phrase("Play", "New Game"), "first", Qt::Key_N}, [this] {
        restart();
        m_canvas.setFocus();
    });
    actions.addToggle({"play.pause", Phrase("Play", "Pause"), "pause", Qt::Key_P}, false, [this, changed](bool on) {
        m_isPaused = on;
        m_hasBegun |= !on;
        changed();
    });
    actions.add({"play.step", Phrase("Play", "One Tick"), "next", Qt::Key_Period}, [this] {
        m_workspace.actions()["play.pause"]->setChecked(true);
        giveOrders();
        m_match->step();
    });
    actions.addToggle({"play.autopilot", Phrase("Play", "Autopilot"), {}, Qt::Key_F12}, false,
                      [this, changed](bool on) {
                          m_orders.usesAutopilot = on;
                          changed();
                      });
    actions.addToggle({"play.plan", Phrase("Play", "Show Its Plan")}, true, [this, changed](bool on) {
        m_orders.showsPlan = on;
        changed();
    });
    actions.add({"play.leave", Phrase("Play", "Back to Editing")}, [this] { m_workspace.setPage(PageId::Edit); });
}

void Playing::restart()
{
    const bool isShown = m_workspace.page() == PageId::Play;
    m_match.reset();
    m_latest.reset();
    m_frameTimer.stop();
    for (const char* id : {"play.restart", "play.pause", "play.step", "play.autopilot", "play.plan", "play.leave"})
        m_workspace.actions()[id]->setEnabled(isShown);
    if (!isShown)
        return;
    m_workspace.actions()["play.pause"]->setChecked(false);
    m_hasBegun = false;
    m_orders.isPaused = true;
    m_orders.input = {};
    m_match.emplace(m_workspace.maze(), m_workspace.settings().game, m_orders);
    m_frameTimer.start();
    emit frameChanged();
}

void Playing::giveOrders()
{
    if (!m_match || !frame())
        return;
    const Input input = m_orders.input = m_controls.read(frame()->scene.runner.place.at);

    m_hasBegun |= m_orders.usesAutopilot || input.heading || input.jump || input.crouch;
    m_orders.isPaused = m_isPaused || !m_hasBegun;
    m_match->give(m_orders);
}

void Playing::advance()
{
    const Match::Latest before = std::exchange(m_latest, m_match->latest());
    giveOrders();
    if (m_latest != before) {
        if (!before || (frame() && frame()->review))
            m_canvas.fit();
        emit frameChanged();
    }
    if (frame() && !frame()->review && (m_latest != before || !m_orders.isPaused))
        followRunner();
    if (m_latest != before || !m_isPaused)
        m_canvas.redraw();
}

void Playing::followRunner()
{
    constexpr double leastPlayableScale = 18;
    const Actor& runner = frame()->scene.runner;
    m_workspace.setLevel(runner.place.level);
    Viewpoint view = m_canvas.viewpoint();
    const double ratio = m_canvas.devicePixelRatioF();
    if (view.fitted &&
        (view.scale >= leastPlayableScale * ratio || m_workspace.settings().game.isChase() || frame()->scene.tick > 0))
        return;
    const Point at = shownPoint(runner, lag());
    m_canvas.setViewpoint({{at.x, at.y}, view.fitted ? std::round(32 * ratio) : view.scale, false});
}

double Playing::secondsSinceTick() const
{
    return std::chrono::duration<double>(Match::Clock::now() - frame()->time).count();
}

double Playing::lag() const
{
    const double ticks = secondsSinceTick() * m_orders.speed / m_workspace.settings().game.rules().tick;
    return m_orders.isPaused ? 0 : std::max(0.0, 1 - ticks);
}

void Playing::paint(QPainter& painter, const Projection& projection) const
{
    if (!frame())
        return;
    const Scene& scene = frame()->scene;
    const Colours& colours = m_workspace.style().colours;
    if (frame()->review)
        paintReview(painter, projection, colours, *frame()->review, m_workspace.level());
    paintPlan(painter, projection, colours, frame()->plan);
    // Before the first tick and after the last, the runner's animation plays on.
    const bool isIdle = frame()->review || scene.tick == 0;
    const double ahead = isIdle ? secondsSinceTick() : -lag() * m_workspace.settings().game.rules().tick;
    if (scene.runner.place.level == m_workspace.level())
        paintScene(painter, projection, scene, frame()->automaton->states()[scene.state], lag(), scene.seconds + ahead);
}

} // namespace mazewright
