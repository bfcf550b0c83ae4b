// The types in which best-first searches add up paths. The narrowest that cannot overflow is chosen for each maze.
#pragma once

#include "maze/MoveGrid.h"
#include "search/best-first/Queues.h"

#include <limits>

namespace mazewright {

/// The measure of mode FewestMoves.
struct MovesThenCost
{
    std::uint64_t moves = 0;
    std::uint64_t cost = 0;

    MovesThenCost operator+(MovesThenCost other) const { return {moves + other.moves, cost + other.cost}; }
    MovesThenCost operator~() const { return {~moves, ~cost}; }
    auto operator<=>(const MovesThenCost&) const = default;
};

/// That many moves, which cost that much in all.
template <class Cost>
Cost costOf(std::uint64_t moves, std::uint64_t cost)
{
    if constexpr (std::is_same_v<Cost, MovesThenCost>)
        return {moves, cost};
    else
        return Cost(cost);
}

/// An estimate, which is in moves if Cost counts those, and then implies that each costs at least the cheapest.
template <class Cost>
Cost costOfEstimate(std::uint64_t estimate, const Rules& rules)
{
    return costOf<Cost>(estimate, std::is_same_v<Cost, MovesThenCost> ? estimate * rules.cheapestMove() : estimate);
}

/// The number that a replay shows.
inline std::uint64_t shown(std::uint64_t cost)
{
    return cost;
}

inline std::uint64_t shown(MovesThenCost cost)
{
    return cost.moves;
}

/// Builds `Search<Cost, Queue>` with the fastest types that are exact. `rise` bounds how far a new key can be above
/// the least one; it is nothing if keys can also fall.
template <template <class, class> class Search, class Base, int pathsAdded = 1, class... Arguments>
std::unique_ptr<Base> makeSearch(MoveGrid grid, const Rules& rules, std::optional<std::uint64_t> rise,
                                 const Arguments&... arguments)
{
    const auto make = [&]<class Cost, class Queue>() -> std::unique_ptr<Base> {
        return std::make_unique<Search<Cost, Queue>>(std::move(grid), rise.value_or(0), arguments...);
    };
    if (rules.mode == Mode::FewestMoves)
        return make.template operator()<MovesThenCost, HeapQueue<MovesThenCost>>();
    if (!rise)
        return make.template operator()<std::uint64_t, HeapQueue<std::uint64_t>>();
    if (*rise > BucketQueue::largestRise)
        return make.template operator()<std::uint64_t, RisingQueue>();
    const std::uint64_t dearestPath =
        std::uint64_t(grid.size().cellCount()) * grid.dearestMove(rules) * grid.largestWeight();
    // Keys add an estimate, which is at most the rise for each cell across.
    if (pathsAdded * dearestPath + 3 * Size::maxSide * *rise >= std::numeric_limits<std::uint32_t>::max())
        return make.template operator()<std::uint64_t, BucketQueue>();
    return make.template operator()<std::uint32_t, BucketQueue>();
}

} // namespace mazewright
