// One search from end to end, and the moments of it that can be shown.
#pragma once

#include "search/Solvers.h"

namespace mazewright {

enum class Recording {
    Never,
    WithoutPath, ///< Only if there is no path to show.
    Always,
};

struct Run
{
    /// A search that examines more is solved, but not recorded.
    static constexpr std::int64_t recordingLimit = 10'000'000;

    Size size;
    SolverSetup setup;
    const SolverInfo* solver = nullptr;
    Solution solution;
    std::optional<Trace> trace = {};
    double setupSeconds = 0;
    bool isWoven = false; ///< Known only with a trace, whose diagonal arrivals then are tunnels.

    /// What someone who asks for one path has to wait for.
    double totalSeconds() const { return setupSeconds + solution.seconds; }
    bool isTooLargeToRecord() const { return solution.examined > recordingLimit; }
    /// The steps of the search, and then one for each cell of the way back.
    std::int64_t steps() const { return trace ? trace->steps() + std::int64_t(solution.pointCount()) : 0; }
};

/// Searches between the maze's own start and goals.
Result<Run> solve(const Maze& maze, const SolverSetup& setup, Recording recording, Progress& progress);

/// A run as it stood at some moment.
struct RunFrame
{
    std::shared_ptr<const Run> run;
    std::int64_t tick = 0;
    Trace::Moment moment = 0;
    std::size_t pathShown = 0; ///< Counted from the goal.

    static RunFrame atStep(std::shared_ptr<const Run> run, std::int64_t step);
    /// On the clock of a race, where the whole path appears with the last tick.
    static RunFrame atTick(std::shared_ptr<const Run> run, std::int64_t tick);
    static RunFrame atEnd(const std::shared_ptr<const Run>& run) { return atStep(run, run->steps()); }

    const Trace* trace() const { return run && run->trace ? &*run->trace : nullptr; }
    std::span<const Cell> shownPath() const
    {
        return run && !run->solution.path.empty() ? std::span(run->solution.path).last(pathShown)
                                                  : std::span<const Cell>();
    }
    std::span<const Point> shownRoute() const
    {
        return run && !run->solution.route.empty() ? std::span(run->solution.route).last(pathShown)
                                                   : std::span<const Point>();
    }
    bool showsWholePath() const { return pathShown > 0 && pathShown == run->solution.pointCount(); }
};

/// The path, as a picture of the solution shows it; an animation needs the search too.
Result<RunFrame> solutionFrame(const Maze& maze, SolverSetup setup, Progress& progress, bool withSearch = false);

} // namespace mazewright
