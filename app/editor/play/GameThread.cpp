#include "editor/play/GameThread.h"
#include "base/Guarded.h"

namespace mazewright {

GameThread::GameThread(Maze maze, GameSetup setup, const Requests& requests) : m_requests(requests)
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

GameThread::~GameThread()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_progress.cancel();
    }
    m_wake.notify_one();
    m_thread.join();
}

void GameThread::give(const Requests& requests)
{
    const std::scoped_lock lock(m_mutex);
    m_presses.jump |= requests.input.jump && !m_requests.input.jump;
    m_presses.crouch |= requests.input.crouch && !m_requests.input.crouch;
    if (requests.input.climb != m_requests.input.climb && requests.input.climb != 0)
        m_presses.climb = requests.input.climb;
    m_requests = requests;
    m_wake.notify_one();
}

void GameThread::step()
{
    const std::scoped_lock lock(m_mutex);
    ++m_stepsDue;
    m_wake.notify_one();
}

GameThread::Latest GameThread::latest() const
{
    const std::scoped_lock lock(m_mutex);
    return m_latest;
}

Status GameThread::run(const Maze& maze, const GameSetup& setup)
{
    Result<Game> game = Game::create(maze, setup, m_progress);
    if (!game)
        return game.error();
    const auto automaton = std::make_shared<const Automaton>(game->automaton());
    publish(Frame{game->scene(), automaton});
    Autopilot autopilot;
    for (Clock::time_point last = Clock::now(); !game->isOver();) {
        const Requests requests = awaitTick(last, setup.rules().tick);
        autopilot.setLogsSights(requests.showsPlan);
        if (requests.usesAutopilot)
            autopilot.play(*game, m_progress);
        else
            game->tick(requests.input, m_progress);
        const bool showsPlan = requests.usesAutopilot && requests.showsPlan && !game->isOver();
        publish(Frame{game->scene(), automaton, showsPlan ? autopilot.plan() : Plan(),
                      game->isOver() ? std::optional(game->review(m_progress)) : std::nullopt});
    }
    return {};
}

GameThread::Requests GameThread::awaitTick(Clock::time_point& last, double tick)
{
    std::unique_lock lock(m_mutex);
    for (;;) {
        m_progress.throwIfCancelled();
        const auto period =
            std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(tick / m_requests.speed));
        if (m_stepsDue > 0) {
            --m_stepsDue;
            break;
        }
        if (m_requests.isPaused) {
            m_wake.wait(lock);
        } else if (Clock::now() < last + period) {
            m_wake.wait_until(lock, last + period);
        } else {
            // Time that was lost to a pause or to a slow tick is not made up for.
            last = Clock::now() > last + 3 * period ? Clock::now() : last + period;
            break;
        }
    }
    Requests requests = m_requests;
    const Input presses = std::exchange(m_presses, {});
    requests.input.jump |= presses.jump;
    requests.input.crouch |= presses.crouch;
    requests.input.climb = presses.climb;
    return requests;
}

void GameThread::publish(Result<Frame> frame)
{
    Latest latest = std::make_shared<const Result<Frame>>(std::move(frame));
    const std::scoped_lock lock(m_mutex);
    std::swap(m_latest, latest);
}

} // namespace mazewright
