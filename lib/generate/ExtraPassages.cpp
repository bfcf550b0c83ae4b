// Passages beyond those of a perfect level: stairs, and loops.
#include "generate/Repair.h"
#include "maze/MoveGrid.h"

namespace mazewright {

void addStairs(const GeneratorContext& context)
{
    constexpr int cellsPerFlight = 80;
    Maze& maze = context.maze;
    const Area area = context.site.area;
    for (int z = context.site.firstLevel; z + 1 < context.site.endLevel; ++z) {
        bool hasStairs = false;
        forEachCell(area, z, [&](Cell cell) { hasStairs |= maze.has(cell, StairsUp); });
        for (std::int64_t left = hasStairs ? 0 : 2 + area.cellCount() / cellsPerFlight; left > 0; --left) {
            context.progress.pulse(left, 0);
            const int x = area.left + context.random.below(area.width());
            const int y = area.top + context.random.below(area.height());
            const Cell cell{x & -tilingOf(maze.size()).strideOf(maze.size(), y), y, z};
            if (area.contains(cell) && !maze.isMarked(cell) && !maze.isMarked(neighbour(cell, Up)) &&
                !maze.isPassage(cell, Down))
                maze.setStairs(cell, true, Origin::Grown);
        }
    }
}

void openDeadEnds(const GeneratorContext& context, const Maze* spared)
{
    const Maze& maze = context.maze;
    const auto isDeadEndAt = [&](Cell cell) { return isDeadEnd(passagesOf(maze, cell), maze.flags(cell)); };
    std::vector<Cell> deadEnds;
    context.forEachCell([&](Cell cell) {
        if (isDeadEndAt(cell))
            deadEnds.push_back(cell);
    });
    context.random.shuffle(deadEnds);

    std::int64_t left = (std::ssize(deadEnds) * context.setup.loops + 50) / 100;
    for (std::int64_t done = 0; const Cell cell : deadEnds) {
        context.progress.pulse(++done, std::ssize(deadEnds));
        if (left <= 0 || !isDeadEndAt(cell))
            continue;
        Moves walls = 0;
        Moves toDeadEnds = 0;
        for (const Direction side : maze.size().sidesOf(cell)) {
            const Cell other = maze.size().neighbour(cell, side);
            const Edge edge = maze.size().edgeOf(cell, side);
            if (maze.isFloor(other) && !maze.has(other, Crossing) && context.site.contains(other) &&
                maze.hasWall(edge) && !maze.isKept(edge) && !(spared && spared->hasWall(edge))) {
                walls |= moveBit(side);
                toDeadEnds |= isDeadEndAt(other) ? moveBit(side) : 0;
            }
        }
        // Into another dead end if it can, which takes away two for one loop.
        if (walls) {
            const Moves sides = toDeadEnds ? toDeadEnds : walls;
            context.setPassage(
                cell,
                Direction(sides <= sideMoves ? context.random.bitOfFour(sides) : context.random.bitOfEight(sides)),
                true);
            left -= toDeadEnds ? 2 : 1;
        }
    }
}

} // namespace mazewright
