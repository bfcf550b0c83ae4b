// Plays through the same inputs as a person: it heads for fruit and rivals, then for the goal, and keeps off ghosts.
#pragma once

#include "play/Game.h"
#include "play/strategies/Tour.h"

#include <map>

namespace mazewright {

/// What the autopilot saw and chose in one tick.
struct Plan
{
    std::vector<FreeSpace::Box> ghostSquares;
    std::vector<Point> route; ///< Empty while it flees.
    SightLog sights;          ///< Empty unless asked for.
};

class Autopilot
{
public:
    /// Takes one tick of the game, which it ends when nothing is left within reach, or after an hour.
    void play(Game& game, Progress& progress);
    /// Nothing if nothing is left within reach.
    std::optional<Input> decide(const Game& game, Progress& progress);

    const Plan& plan() const { return m_plan; }
    void setLogsSights(bool logs) { m_logsSights = logs; }

private:
    const FreeSpace& spaceOf(const Game& game, Progress& progress);
    std::optional<Input> decideByCells(const Game& game, bool hasHadTheHelm, Progress& progress);
    void planTour(const Game& game, Progress& progress);
    bool canKeepRoute(const Game& game) const;
    std::optional<Input> replan(const Game& game, std::span<const Place> targets, Progress& progress);
    std::optional<Input> headForStairs(const Game& game, std::span<const Place> targets, Progress& progress);
    Route search(const Game& game, const FreeSpace& space, std::span<const Point> goals, Progress& progress);
    Input follow(const Game& game);

    std::map<int, FreeSpace> m_spaces; ///< For each level, with a little more room than the runner needs.
    Plan m_plan;
    std::map<int, Tour> m_tours;
    std::optional<Place> m_nextStop; ///< Of the tour, if there is one.
    Scene m_plannedFor;
    std::int64_t m_lastTick = -1;
    std::int64_t m_effort = 0; ///< Of the last search.
    bool m_isBreakingOut = false;
    bool m_logsSights = false;
};

} // namespace mazewright
