// Carves on from the newest cell three times in four, and otherwise from any: between the backtracker and Prim.
#include "generate/Generators.h"

namespace mazewright {

void carveGrowingTree(Plot& plot)
{
    std::vector<int> living;
    for (const Plot::Piece& piece : plot.pieces()) {
        plot.set(living.emplace_back(piece.anyCell), Plot::Visited);
        while (!living.empty()) {
            std::swap(living[plot.random.below(living.size())], living.back());
            Moves sides = plot.unvisitedSides(living.back());
            for (std::uint64_t dice = plot.random.next(); sides; dice >>= 2) {
                const int cell = living.back();
                if (std::has_single_bit(sides))
                    living.pop_back();
                sides = plot.unvisitedSides(living.emplace_back(plot.carve(cell, plot.anyOf(sides))));
                if ((dice & 3) == 0)
                    break;
            }
            if (!sides)
                living.pop_back();
        }
    }
}

} // namespace mazewright
