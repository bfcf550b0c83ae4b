// The h of A*: what is left from a cell to the nearest goal if nothing is in the way.
#pragma once

#include "search/Solver.h"

namespace mazewright {

class Estimate
{
public:
    /// What an open field charges for each cell of the longer and the shorter way across, and for each level.
    struct Rates
    {
        int longer = 0;
        int shorter = 0;
        int level = 0;
        bool asTheCrowFlies = false; ///< Then `longer` is the rate of the straight line.
        int percent = 100;

        /// In moves, if the mode counts those.
        static Rates of(const Rules& rules, Heuristic heuristic = Heuristic::Automatic, double weight = 1);
        bool overestimates(const Rules& rules) const;
        /// The most by which one move changes an estimate that does not overestimate.
        int steepest() const { return std::max(asTheCrowFlies ? 2 * longer : longer + shorter, level); }
    };

    Estimate(Rates rates, const Query& query, Size size);

    std::uint64_t operator()(Cell cell) const
    {
        if (m_targets.empty()) [[likely]]
            return priceOf(std::abs(cell.x - m_goal.x), std::abs(cell.y - m_goal.y), std::abs(cell.z - m_goal.z));
        return m_tiling ? acrossTiling(cell) : toNearestTarget(cell);
    }

private:
    /// A goal, or a box around several.
    struct Target
    {
        Cell low;
        Cell high;
    };

    std::uint32_t priceOf(int dx, int dy, int dz) const
    {
        return m_rates.longer * std::max(dx, dy) + m_rates.shorter * std::min(dx, dy) + m_rates.level * dz;
    }
    std::uint64_t toNearestTarget(Cell cell) const;
    std::uint64_t acrossTiling(Cell cell) const;

    Rates m_rates;
    Size m_size;
    const Tiling* m_tiling; ///< Null for squares.
    Cell m_goal;
    std::vector<Target> m_targets; ///< Empty for one goal among squares at plain rates.
};

} // namespace mazewright
