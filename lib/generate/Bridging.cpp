// All pieces of floor grow into the solid cells at one pace, and where two first meet, their tracks are dug out.
#include "generate/Repair.h"
#include "maze/Arrivals.h"
#include "maze/DisjointSets.h"
#include "maze/MoveGrid.h"

namespace mazewright {

int bridge(Maze& maze, std::uint8_t diggable, Progress& progress)
{
    const Size size = maze.size();
    const Maze before = maze;
    DisjointSets pieces(size.cellCount());
    Arrivals arrivals(size);
    std::vector<Cell> wave;
    std::int64_t pieceCount = 0;
    forEachCell(size, [&](Cell cell) {
        progress.pulse(size.indexOf(cell), size.cellCount());
        if (!before.isFloor(cell))
            return;
        arrivals.set(size.indexOf(cell), Nowhere);
        ++pieceCount;
        for (const Direction direction : {West, North, Down}) {
            if (before.isFloor(neighbour(cell, direction)))
                pieceCount -= pieces.join(size.indexOf(cell), size.indexOf(neighbour(cell, direction)));
        }
        if (size.levels > 1 ||
            !std::ranges::all_of(sideDirections, [&](Direction side) { return before.isFloor(neighbour(cell, side)); }))
            wave.push_back(cell);
    });

    const auto digBack = [&](Cell cell) {
        for (; !maze.isFloor(cell); cell = neighbour(cell, opposite(arrivals(size.indexOf(cell))))) {
            maze.setMasked(cell, false);
            maze.setBlock(cell, false);
        }
    };
    int dug = 0;
    for (std::int64_t done = 0; !wave.empty() && pieceCount > 1;) {
        for (const Cell cell : std::exchange(wave, {})) {
            progress.pulse(++done, size.cellCount());
            for (const Direction direction : {East, South, West, North, Up, Down}) {
                const Cell other = neighbour(cell, direction);
                if (!size.contains(other) || (before.flags(other) & solidFlags & ~diggable) ||
                    !pieces.join(size.indexOf(cell), size.indexOf(other)))
                    continue;
                if (!arrivals.has(size.indexOf(other))) {
                    arrivals.set(size.indexOf(other), direction);
                    wave.push_back(other);
                    continue;
                }
                digBack(cell);
                digBack(other);
                --pieceCount;
                ++dug;
            }
        }
    }
    return dug;
}

} // namespace mazewright
