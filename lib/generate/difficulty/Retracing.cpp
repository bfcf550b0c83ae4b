#include "generate/difficulty/Retracing.h"

#include "generate/Generators.h"

namespace mazewright {

void stepTowards(const GeneratorContext& context, const Maze& last)
{
    const Size size = last.size();
    const auto logWhere = [&](std::uint8_t lost, std::uint8_t gained) {
        forEachCell(size, [&](Cell cell) {
            const std::uint8_t before = context.maze.flags(cell);
            const std::uint8_t after = last.flags(cell);
            for (unsigned flags = (before & ~after & lost) | (after & ~before & gained); flags; flags &= flags - 1)
                context.log.add([&] { return BuildStep(size.indexOf(cell), CellFlag(1 << std::countr_zero(flags))); });
        });
    };
    // A crossing needs its walls.
    logWhere(Crossing, 0);
    logWhere(wallFlags | StairsUp, wallFlags | StairsUp);
    logWhere(0, Crossing);
    context.maze = last;
}

void growTowards(const GeneratorContext& context, const Maze& first, Maze last)
{
    context.maze = first;
    context.log.clear();
    const GeneratorContext ofPlan{last, context.site, context.setup, context.random, context.log, context.progress};
    for (int level = context.site.firstLevel; level < context.site.endLevel; ++level) {
        AnyGrid grid = carvingGridOf(context, level, InitialWalls::KeepWalls);
        AnyGrid plan = carvingGridOf(ofPlan, level, InitialWalls::KeepWalls);
        growWallsOf(grid, plan);
        std::visit([&](const auto& cells) { cells.writeTo(context.maze); }, grid);
    }
    stepTowards(context, last);
}

} // namespace mazewright
