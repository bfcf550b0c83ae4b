// Everything that a user chooses about a search.
#pragma once

#include "maze/Rules.h"

#include <string>

namespace mazewright {

/// The estimate of A*. Automatic is the best one that never overestimates under the rules in force.
enum class Heuristic { Automatic, Manhattan, Octile, Euclidean, Chebyshev };
template <>
std::span<const Choice<Heuristic>> choices();

enum class Hand { Left, Right };
template <>
std::span<const Choice<Hand>> choices();

struct SolverSetup
{
    static constexpr double maxWeight = 10;
    static constexpr double minClearance = 0.01;
    static constexpr double maxClearance = 0.49;

    std::string algorithm = "astar";
    Rules rules = {};
    bool exploreOnly = false;
    Heuristic heuristic = Heuristic::Automatic;
    double weight = 1; ///< Of the estimate.
    Hand hand = Hand::Left;
    double clearance = 0.2; ///< Half the side of an any-angle runner, in cells.

    /// Without the diagonals and the choice of estimate, which only a plain grid has.
    SolverSetup offPlainGrid() const
    {
        SolverSetup setup = *this;
        setup.rules.diagonals = Diagonals::None;
        setup.heuristic = Heuristic::Automatic;
        return setup;
    }

    bool operator==(const SolverSetup&) const = default;
};

} // namespace mazewright
