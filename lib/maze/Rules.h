// Which moves there are, what they cost, and what makes one path better than another.
#pragma once

#include "base/Table.h"
#include "maze/Geometry.h"

namespace mazewright {

/// How many of a diagonal's two paths around the corner must be open: Safe needs both, Cut one.
enum class Diagonals { None, Safe, Cut };
template <>
std::span<const Choice<Diagonals>> choices();

enum class Mode { Cheapest, FewestMoves };
template <>
std::span<const Choice<Mode>> choices();

struct Rules
{
    static constexpr int maxCost = 10000;

    Diagonals diagonals = Diagonals::None; ///< Only a plain grid has any.
    int sideCost = 10;
    int diagonalCost = 14;
    Mode mode = Mode::Cheapest;

    /// Before the weight of the cell entered.
    int costOf(Direction direction) const { return isDiagonal(direction) ? diagonalCost : sideCost; }
    int dearestMove() const { return diagonals == Diagonals::None ? sideCost : std::max(sideCost, diagonalCost); }
    int cheapestMove() const { return diagonals == Diagonals::None ? sideCost : std::min(sideCost, diagonalCost); }

    bool operator==(const Rules&) const = default;
};

} // namespace mazewright
