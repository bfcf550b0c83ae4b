// Breadth-first search, wave by wave.
#pragma once

#include "search/Solver.h"

namespace mazewright {

/// Floods from the start around any cells that already have an arrival, until a wave reaches a goal. Returns that
/// goal, or -1. `examined` is counted on.
template <Layer layer, class Listener, class AfterWave>
CellIndex flood(const MoveGrid& grid, const Query& query, Arrivals& arrivals, std::int64_t& examined,
                Listener& listener, AfterWave afterWave, Progress& progress)
{
    std::vector<CellIndex> wave;
    std::vector<CellIndex> nextWave;
    CellIndex goal = -1;
    std::uint64_t number = 0;
    const auto reach = [&](CellIndex cell, Direction arrival) {
        arrivals.set(cell, arrival);
        nextWave.push_back(cell);
        listener.open(cell, arrival, number, layer);
        if (query.isGoal(cell) && goal < 0)
            goal = cell;
    };

    for (reach(query.start(), Nowhere); goal < 0 && !nextWave.empty(); afterWave()) {
        std::swap(wave, nextWave);
        nextWave.clear();
        ++number;
        for (const CellIndex cell : wave) {
            progress.pulse(++examined, grid.size().cellCount());
            listener.close(cell, layer);
            forEachMove(grid.moves(cell) & ~moveBit(opposite(arrivals(cell))), [&](Direction direction) {
                if (const CellIndex other = grid.step(cell, direction); !arrivals.has(other))
                    reach(other, direction);
            });
        }
    }
    if (goal >= 0) {
        ++examined;
        listener.close(goal, layer);
        afterWave();
    }
    return goal;
}

} // namespace mazewright
