#include "search/Estimate.h"

namespace mazewright {

Estimate::Rates Estimate::Rates::exact(const Rules& rules)
{
    const bool inMoves = rules.mode == Mode::FewestMoves;
    const int side = inMoves ? 1 : rules.sideCost;
    if (rules.diagonals == Diagonals::None)
        return {side, side, side};
    // A diagonal dearer than two sides is not worth taking; one cheaper than a side also covers straight ways, in
    // zigzag.
    const int diagonal = inMoves ? 1 : std::min(rules.diagonalCost, 2 * side);
    const int longer = std::min(side, diagonal);
    return {longer, diagonal - longer, side};
}

Estimate::Estimate(Rates rates, const Query& query, Size size) : m_rates(rates), m_goal(size.cellAt(query.goals()[0]))
{
    // Beyond this many, goals share boxes, so that the estimate stays cheap.
    constexpr std::size_t mostTargets = 16;
    const std::vector<CellIndex>& goals = query.goals();
    const std::size_t goalsPerTarget = (goals.size() + mostTargets - 1) / mostTargets;
    for (std::size_t index = 0; goals.size() > 1 && index < goals.size(); ++index) {
        const Cell goal = size.cellAt(goals[index]);
        if (index % goalsPerTarget == 0)
            m_targets.push_back({goal, goal});
        auto& [low, high] = m_targets.back();
        low = {std::min(low.x, goal.x), std::min(low.y, goal.y), std::min(low.z, goal.z)};
        high = {std::max(high.x, goal.x), std::max(high.y, goal.y), std::max(high.z, goal.z)};
    }
}

std::uint32_t Estimate::toNearestTarget(Cell cell) const
{
    const auto gap = [](int value, int low, int high) { return std::max({low - value, value - high, 0}); };
    std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
    for (const auto& [low, high] : m_targets) {
        least = std::min(least,
                         priceOf(gap(cell.x, low.x, high.x), gap(cell.y, low.y, high.y), gap(cell.z, low.z, high.z)));
    }
    return least;
}

} // namespace mazewright
