// A game that ticks on a thread of its own. The window sends it requests, and looks at its latest frame.
#pragma once

#include "play/Autopilot.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace mazewright {

class GameThread
{
public:
    using Clock = std::chrono::steady_clock;

    struct Requests
    {
        Input input = {};
        bool isPaused = false;
        bool usesAutopilot = false;
        bool showsPlan = true;
        double speed = 1;
    };
    struct Frame
    {
        Scene scene;
        std::shared_ptr<const Automaton> automaton;
        Plan plan = {};
        std::optional<Review> review = {};
        Clock::time_point time = Clock::now();
    };
    using Latest = std::shared_ptr<const Result<Frame>>;

    GameThread(Maze maze, GameSetup setup, const Requests& requests);
    ~GameThread();
    GameThread(const GameThread&) = delete;
    GameThread& operator=(const GameThread&) = delete;

    void give(const Requests& requests);
    /// One tick, while it is paused.
    void step();
    /// Null until the game is set up.
    Latest latest() const;

private:
    Status run(const Maze& maze, const GameSetup& setup);
    /// Waits until a tick is due.
    Requests awaitTick(Clock::time_point& last, double tick);
    void publish(Result<Frame> frame);

    mutable std::mutex m_mutex;
    std::condition_variable m_wake;
    Requests m_requests;
    int m_stepsDue = 0;
    Latest m_latest;
    Input m_presses; ///< Since the last tick, so that a quick tap is not missed.
    Progress m_progress;
    std::thread m_thread;
};

} // namespace mazewright
