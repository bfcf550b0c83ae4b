#include "maze/analysis/Analysis.h"

#include "maze/DisjointSets.h"
#include "maze/MoveGrid.h"

namespace mazewright {

Analysis analyse(const Maze& maze, Progress& progress)
{
    const Size size = maze.size();
    const MoveGrid grid(maze, Diagonals::None, progress);
    DisjointSets regions(size.cellCount());
    DisjointSets rooms(size.cellCount());
    Analysis analysis;

    for (int row = 0; row < size.rowCount(); ++row) {
        progress.report(row, size.rowCount());
        const std::uint8_t* flags = maze.flagPlane().row(row);
        for (int x = 0; x < size.width; ++x) {
            if (flags[x] & solidFlags)
                continue;
            const CellIndex cell = row * size.width + x;
            const bool inRoom = flags[x] & Room;
            ++analysis.regions;
            analysis.deadEnds += isDeadEnd(grid.moves(cell), flags[x]);
            forEachMove(grid.moves(cell) & backwardMoves, [&](Direction direction) {
                const CellIndex other = grid.step(cell, direction);
                const bool joined = regions.join(cell, other);
                analysis.regions -= joined;
                analysis.loops += !joined;
                // A way round that stays within one room is no loop.
                if (inRoom && direction != Down && maze.has(size.cellAt(other), Room))
                    analysis.loops -= !rooms.join(cell, other);
            });
        }
    }
    return analysis;
}

} // namespace mazewright
