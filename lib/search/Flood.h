// The flood of the solvers. It is no BreadthFirstSearch, whose branch on each wall would be mispredicted too often.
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
    std::vector<CellIndex> nextWave{query.start()};
    CellIndex* end = nextWave.data() + 1;
    arrivals.set(query.start(), Nowhere);
    listener.open(query.start(), Nowhere, 0, layer);
    CellIndex goal = query.isGoal(query.start()) ? query.start() : -1;
    const int width = grid.size().width;
    const int cellCount = grid.size().cellCount();

    for (std::uint64_t number = 1; goal < 0 && end != nextWave.data(); ++number, afterWave()) {
        const std::span<const CellIndex> cells(nextWave.data(), end);
        std::swap(wave, nextWave);
        if (nextWave.size() <= Nowhere * cells.size())
            nextWave.resize(2 * Nowhere * cells.size());
        end = nextWave.data();
        for (const CellIndex cell : cells) {
            progress.pulse(++examined, cellCount);
            listener.close(cell, layer);
            grid.prefetchAround(cell);
            const Moves moves = grid.moves(cell);
            // Walls are too random for the processor to guess, so the sides are tried without a branch.
            const auto reach = [&](Direction direction, CellIndex other) {
                const bool isNew = arrivals.claim(other, direction, moves >> direction & 1);
                *end = other;
                end += isNew;
                if (isNew)
                    listener.open(other, direction, number, layer);
                if (query.isGoal(other) && isNew && goal < 0) [[unlikely]]
                    goal = other;
            };
            reach(East, cell + 1);
            reach(South, cell + width);
            reach(West, cell - 1);
            reach(North, cell - width);
            forEachMove(moves & ~sideMoves, [&](Direction direction) { reach(direction, grid.step(cell, direction)); });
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
