#include "editor/play/Match.h"
#include "base/Guarded.h"

namespace mazewright {

Match::Match(Maze maze, GameSetup setup, const Orders& orders) : m_orders(orders)
{
    m_thread = std::thread([this, maze = std::move(maze), setup = std::move(setup)] {
        try {
            if (const Status ran = guarded([&] { return run(maze, setup); }); !ran)
                publish(ran.error());
        } catch (const Cancelled&) {
            return;
        }
    });
}

Match::~Match()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_progress.cancel();
    }
    m_wake.notify_one();
    m_thread.join();
}

void Match::give(const Orders& orders)
{
    const std::scoped_lock lock(m_mutex);
    m_presses.jump |= orders.input.jump && !m_orders.input.jump;
    m_presses.crouch |= orders.input.crouch && !m_orders.input.crouch;
    if (orders.input.climb != m_orders.input.climb && orders.input.climb != 0)
        m_presses.climb = orders.input.climb;
    m_orders = orders;
    m_wake.notify_one();
}

void Match::step()
{
    const std::scoped_lock lock(m_mutex);
    ++m_stepsDue;
    m_wake.notify_one();
}

Match::Latest Match::latest() const
{
    const std::scoped_lock lock(m_mutex);
    return m_latest;
}

Status Match::run(const Maze& maze, const GameSetup& setup)
{
    Result<Game> game = Game::create(maze, setup, m_progress);
    if (!game)
        return game.error();
    const auto automaton = std::make_shared<const Automaton>(game->automaton());
    publish(Frame{game->scene(), automaton});
    Autopilot autopilot;
    for (Clock::time_point last = Clock::now(); !game->isOver();) {
        const Orders orders = awaitTick(last, setup.rules().tick);
        autopilot.setLogsSights(orders.showsPlan);
        if (orders.usesAutopilot)
            autopilot.play(*game, m_progress);
        else
            game->tick(orders.input, m_progress);
        const bool showsPlan = orders.usesAutopilot && orders.showsPlan && !game->isOver();
        publish(Frame{game->scene(), automaton, showsPlan ? autopilot.plan() : Plan(),
                      game->isOver() ? std::optional(game->review(m_progress)) : std::nullopt});
    }
    return {};
}

Match::Orders Match::awaitTick(Clock::time_point& last, double tick)
{
    std::unique_lock lock(m_mutex);
    for (;;) {
        m_progress.report(0, 1);
        const auto period =
            std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(tick / m_orders.speed));
        if (m_stepsDue > 0) {
            --m_stepsDue;
            break;
        }
        if (m_orders.isPaused) {
            m_wake.wait(lock);
        } else if (Clock::now() < last + period) {
            m_wake.wait_until(lock, last + period);
        } else {
            // Time that was lost to a pause or to a slow tick is not made up for.
            last = Clock::now() > last + 3 * period ? Clock::now() : last + period;
            break;
        }
    }
    Orders orders = m_orders;
    const Input presses = std::exchange(m_presses, {});
    orders.input.jump |= presses.jump;
    orders.input.crouch |= presses.crouch;
    orders.input.climb = presses.climb;
    return orders;
}

void Match::publish(Result<Frame> frame)
{
    Latest latest = std::make_shared<const Result<Frame>>(std::move(frame));
    const std::scoped_lock lock(m_mutex);
    std::swap(m_latest, latest);
}

} // namespace mazewright
