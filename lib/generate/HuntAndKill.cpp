// Walks at random until it is stuck, then hunts row by row for a new cell to join and walk on from.
#include "generate/Generators.h"

namespace mazewright {

void carveHuntAndKill(Plot& plot)
{
    // All before the hunter has been visited, so it never has to start over.
    for (int hunter = 0; hunter < plot.cellLimit(); ++hunter) {
        if (plot.has(hunter, Plot::Visited))
            continue;
        if (const Moves sides = plot.visitedSides(hunter)) {
            const Direction side = plot.anyOf(sides);
            plot.toggle(plot.step(hunter, side), opposite(side));
        }
        plot.set(hunter, Plot::Visited);
        int cell = hunter;
        for (Moves sides = plot.unvisitedSides(cell); sides; sides = plot.unvisitedSides(cell))
            cell = plot.carve(cell, plot.anyOf(sides));
    }
}

} // namespace mazewright
