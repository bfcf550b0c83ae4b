// Scrubbing four panes, the size of traces, and how soon each solver heeds Cancel.
#include "benchmarks/Bench.h"
#include "support/Editor.h"
#include "support/Samples.h"

#include <thread>

namespace mazewright::bench {
namespace {

void scrub(const Maze& maze)
{
    testing::Editor editor({1920, 1080});
    editor.load(maze);
    editor.key("F3");
    Random random(1);
    for (const int zoom : {0, 4, 7, 10}) {
        editor.canvas().fit();
        editor.canvas().zoomBy(zoom);
        std::vector<double> frames(100);
        std::ranges::generate(frames, [&] {
            return secondsOf([&] {
                editor.timeline().jumpTo(random.below(editor.timeline().length() + 1));
                editor.window().repaint();
            });
        });
        report("scrub four panes of 2048² at " +
                   QString::number(editor.canvas().viewpoint().scale, 'g', 2).toStdString() +
                   " px a cell, 99th percentile",
               1000 * percentile(frames, 0.99), "ms", atMost(16));
    }
}

/// The longest wait after Cancel, tried at moments spread over the whole of a recorded run.
double cancelSeconds(const Maze& maze, const SolverSetup& setup, double duration)
{
    constexpr int tries = 6;
    double longest = 0;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Progress progress;
        std::thread worker([&] {
            try {
                (void)solve(maze, setup, Recording::Always, progress);
            } catch (const Cancelled&) {
                return;
            }
        });
        std::this_thread::sleep_for(std::chrono::duration<double>(duration * (attempt + 0.7) / tries));
        progress.cancel();
        longest = std::max(longest, secondsOf([&] { worker.join(); }));
    }
    return longest;
}

} // namespace

void comparison()
{
    const Maze maze = testing::grownMaze({2048, 2048});
    scrub(maze);
    for (const SolverInfo& solver : solvers()) {
        const SolverSetup setup{std::string(solver.id)};
        Progress progress;
        const Stopwatch stopwatch;
        const Result<Run> run = solve(maze, setup, Recording::Always, progress);
        const double duration = stopwatch.seconds();
        report(setup.algorithm + " on 2048²: search", 1000 * run->solution.seconds, "ms");
        report(setup.algorithm + ": trace, each event", double(run->trace->memory()) / double(run->trace->eventCount()),
               "bytes", atMost(16));
        report(setup.algorithm + ": longest wait for Cancel", 1000 * cancelSeconds(maze, setup, duration), "ms",
               atMost(50));
    }
}

} // namespace mazewright::bench
