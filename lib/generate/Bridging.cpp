// All regions of floor grow into the solid cells at one pace, and where two first meet, their tracks are dug out.
#include "generate/Repair.h"
#include "maze/Arrivals.h"
#include "maze/BreadthFirstSearch.h"
#include "maze/DisjointSets.h"
#include "maze/MoveGrid.h"

namespace mazewright {

int bridge(Maze& maze, std::uint8_t diggable, Progress& progress)
{
    const Size size = maze.size();
    const Maze before = maze;
    DisjointSets regions(size.cellCount());
    Arrivals arrivals(size);
    BreadthFirstSearch<Cell> search(progress, size.cellCount());
    const auto waysFrom = [size](Cell cell) {
        Moves ways = moveBit(Up) | moveBit(Down);
        for (const Direction side : size.sidesOf(cell))
            ways |= moveBit(side);
        return ways;
    };

    std::int64_t regionCount = 0;
    forEachCell(size, [&](Cell cell) {
        progress.pulse(size.indexOf(cell), size.cellCount());
        if (!before.isFloor(cell))
            return;
        arrivals.set(size.indexOf(cell), Nowhere);
        ++regionCount;
        const auto isFloorAt = [&](Direction direction) { return before.isFloor(size.neighbour(cell, direction)); };
        forEachMove(waysFrom(cell) & backwardMoves, [&](Direction direction) {
            if (isFloorAt(direction))
                regionCount -= regions.join(size.indexOf(cell), size.indexOf(size.neighbour(cell, direction)));
        });
        if (size.levels > 1 || !std::ranges::all_of(size.sidesOf(cell), isFloorAt))
            search.enqueue(cell);
    });

    const auto digBack = [&](Cell cell) {
        for (; !maze.isFloor(cell); cell = size.neighbour(cell, opposite(arrivals(size.indexOf(cell))))) {
            maze.setMasked(cell, false);
            maze.setBlock(cell, false);
        }
    };
    int dug = 0;
    search.run([&](Cell cell) {
        if (regionCount <= 1)
            return;
        forEachMove(waysFrom(cell), [&](Direction direction) {
            const Cell other = size.neighbour(cell, direction);
            if (!size.contains(other) || (before.flags(other) & solidFlags & ~diggable) ||
                !regions.join(size.indexOf(cell), size.indexOf(other)))
                return;
            if (!arrivals.has(size.indexOf(other))) {
                arrivals.set(size.indexOf(other), direction);
                search.enqueue(other);
                return;
            }
            digBack(cell);
            digBack(other);
            --regionCount;
            ++dug;
        });
    });
    return dug;
}

} // namespace mazewright
