#include "search/best-first/Estimate.h"

#include <cmath>
#include <numbers>

namespace mazewright {

namespace {

int gapTo(int value, int low, int high)
{
    return std::max({low - value, value - high, 0});
}

} // namespace

Estimate::Rates Estimate::Rates::of(const Rules& rules, Heuristic heuristic, double weight)
{
    const bool inMoves = rules.mode == Mode::FewestMoves;
    const int side = inMoves ? 1 : rules.sideCost;
    // A diagonal costlier than two sides is not worth taking; one cheaper than a side covers straight ways too, in
    // zigzag.
    const int diagonal = inMoves ? 1 : std::min(rules.diagonalCost, 2 * side);
    const int cheapest = std::min(side, diagonal);

    if (heuristic == Heuristic::Automatic)
        heuristic = rules.diagonals == Diagonals::None ? Heuristic::Manhattan : Heuristic::Octile;
    const bool isOctile = heuristic == Heuristic::Octile;
    return {.longer = isOctile ? cheapest : side,
            .shorter = isOctile                            ? diagonal - cheapest
                       : heuristic == Heuristic::Manhattan ? side
                                                           : 0,
            .level = side,
            .asTheCrowFlies = heuristic == Heuristic::Euclidean,
            .percent = int(std::lround(weight * 100))};
}

bool Estimate::Rates::overestimates(const Rules& rules) const
{
    // Every way is made of straight and diagonal stretches, so those two settle it.
    const Rates exact = of(rules);
    const double diagonal = asTheCrowFlies ? longer * std::numbers::sqrt2 : longer + shorter;
    return percent > 100 || longer > exact.longer || diagonal > exact.longer + exact.shorter;
}

Estimate::Estimate(Rates rates, const Query& query, Size size)
    : m_rates(rates),
      m_size(size),
      m_tiling(size.isSquare() ? nullptr : &tilingOf(size)),
      m_goal(size.cellAt(query.goals()[0]))
{
    // Beyond this many, goals share boxes, so that the estimate stays cheap.
    constexpr std::size_t mostTargets = 16;
    const std::vector<CellIndex>& goals = query.goals();
    const std::size_t goalsPerTarget = (goals.size() + mostTargets - 1) / mostTargets;
    const bool isPlain = !m_tiling && goals.size() == 1 && !rates.asTheCrowFlies && rates.percent == 100;
    for (std::size_t index = 0; !isPlain && index < goals.size(); ++index) {
        const Cell goal = size.cellAt(goals[index]);
        if (index % goalsPerTarget == 0)
            m_targets.push_back({goal, goal});
        auto& [low, high] = m_targets.back();
        low = {std::min(low.x, goal.x), std::min(low.y, goal.y), std::min(low.z, goal.z)};
        high = {std::max(high.x, goal.x), std::max(high.y, goal.y), std::max(high.z, goal.z)};
    }
}

std::uint64_t Estimate::toNearestTarget(Cell cell) const
{

    std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
    for (const auto& [low, high] : m_targets) {
        const int dx = gapTo(cell.x, low.x, high.x);
        const int dy = gapTo(cell.y, low.y, high.y);
        const int dz = gapTo(cell.z, low.z, high.z);
        least = std::min(least, m_rates.asTheCrowFlies
                                    ? std::uint32_t(m_rates.longer * std::sqrt(dx * dx + dy * dy)) + priceOf(0, 0, dz)
                                    : priceOf(dx, dy, dz));
    }
    return std::uint64_t(least) * m_rates.percent / 100;
}

std::uint64_t Estimate::acrossTiling(Cell cell) const
{
    int least = std::numeric_limits<int>::max();
    for (const auto& [low, high] : m_targets) {
        // Of a box around several goals, only the rows mean the same on every tiling.
        const int across = low == high ? m_tiling->movesBetween(m_size, cell, low) : gapTo(cell.y, low.y, high.y);
        least = std::min(least, across + gapTo(cell.z, low.z, high.z));
    }
    return std::uint64_t(least) * m_rates.level * m_rates.percent / 100;
}

} // namespace mazewright
