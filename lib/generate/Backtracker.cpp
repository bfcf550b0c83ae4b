// Carves on to a random new cell for as long as there is one, and backs up when there is none.
#include "generate/Generators.h"

namespace mazewright {

void carveBacktracking(Plot& plot)
{
    ZeroedArray<Direction> trail(plot.cellLimit());
    for (const Plot::Piece& piece : plot.pieces()) {
        int cell = piece.anyCell;
        plot.set(cell, Plot::Visited);
        for (int left = piece.cellCount - 1, depth = 0; left > 0; --left) {
            Moves sides = 0;
            while (!(sides = plot.unvisitedSides(cell)))
                cell = plot.step(cell, Direction(trail[--depth] ^ 2));
            cell = plot.carve(cell, trail[depth++] = plot.anyOf(sides));
        }
    }
}

} // namespace mazewright
