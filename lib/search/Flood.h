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

    // A tunnel takes two waves, so whoever enters one comes out in the next.
    std::vector<CellIndex> atTunnels;
    std::vector<CellIndex> inTunnels;
    const bool isSquare = grid.size().isSquare();
    const Moves tunnels = grid.isWoven() ? diagonalMoves : 0;

    for (std::uint64_t number = 1; goal < 0 && (end != nextWave.data() || !atTunnels.empty()); ++number, afterWave()) {
        const std::span<const CellIndex> cells(nextWave.data(), end);
        std::swap(wave, nextWave);
        std::swap(inTunnels, atTunnels);
        atTunnels.clear();
        if (nextWave.size() <= Nowhere * (cells.size() + inTunnels.size()))
            nextWave.resize(2 * Nowhere * (cells.size() + inTunnels.size()));
        end = nextWave.data();

        // Walls are too random for the processor to guess, so the sides of a square are tried without a branch.
        const auto reach = [&](Direction direction, CellIndex other, bool isAllowed) {
            const bool isNew = arrivals.claim(other, direction, isAllowed);
            *end = other;
            end += isNew;
            if (isNew)
                listener.open(other, direction, number, layer);
            if (query.isGoal(other) && isNew && goal < 0) [[unlikely]]
                goal = other;
        };
        const auto reachAll = [&](CellIndex cell, Moves moves) {
            forEachMove(moves, [&](Direction direction) { reach(direction, grid.step(cell, direction), true); });
        };
        for (const CellIndex cell : inTunnels)
            reachAll(cell, grid.moves(cell) & tunnels);
        for (const CellIndex cell : cells) {
            progress.pulse(++examined, cellCount);
            listener.close(cell, layer);
            grid.prefetchAround(cell);
            const Moves moves = grid.moves(cell);
            if (!isSquare) {
                reachAll(cell, moves);
                continue;
            }
            reach(East, cell + 1, moves & moveBit(East));
            reach(South, cell + width, moves & moveBit(South));
            reach(West, cell - 1, moves & moveBit(West));
            reach(North, cell - width, moves & moveBit(North));
            if (moves & ~sideMoves) {
                reachAll(cell, moves & ~sideMoves & ~tunnels);
                if (moves & tunnels)
                    atTunnels.push_back(cell);
            }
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
