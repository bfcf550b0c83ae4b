// Prim's algorithm in its usual form for mazes: joins a random cell from the rim of what is carved.
#include "generate/Generators.h"

namespace mazewright {

void carvePrim(Plot& plot)
{
    std::vector<int> rim;
    const auto take = [&](int cell) {
        plot.set(cell, Plot::Visited);
        forEachMove(plot.sidesWithout(cell, Plot::Visited | Plot::Marked),
                    [&](Direction side) { plot.set(rim.emplace_back(plot.step(cell, side)), Plot::Marked); });
    };
    for (const Plot::Piece& piece : plot.pieces()) {
        for (take(piece.anyCell); !rim.empty();) {
            const int cell = std::exchange(rim[plot.random.below(rim.size())], int(rim.back()));
            rim.pop_back();
            const Direction side = plot.anyOf(plot.visitedSides(cell));
            plot.toggle(plot.step(cell, side), opposite(side));
            take(cell);
        }
    }
}

} // namespace mazewright
