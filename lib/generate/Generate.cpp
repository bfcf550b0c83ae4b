// What happens before and after a generator's own algorithm.
#include "base/Stopwatch.h"
#include "generate/Generators.h"
#include "generate/Mending.h"
#include "maze/Distances.h"

namespace mazewright {
namespace {

/// Clears the way for a drawn route.
Status openRoute(Maze& maze)
{
    const std::vector<Cell>& route = maze.fixtures().route;
    if (route.empty())
        return {};
    if (route.front() != maze.start() || maze.goals() != std::vector{route.back()})
        return Error{
            Phrase("Generators",
                   "The drawn solution no longer leads from the start to the only goal. Draw it again, or erase it.")};
    for (std::size_t at = 0; at < route.size(); ++at) {
        const Cell before = route[at - (at > 0)];
        if (!maze.isFloor(route[at]) ||
            (at > 0 && (before.z != route[at].z || distance(centreOf(before), centreOf(route[at])) != 1)))
            return Error{Phrase("Generators", "The drawn solution is blocked at %1. Draw it again, or erase it.")
                             .arg(textOf(route[at]))};
        if (at > 0)
            maze.setWall(Edge::betweenCells(before, route[at]), false);
    }
    return {};
}

Status buildMaze(const GeneratorInfo& generator, const Workshop& workshop, Generation& generation, bool keepsFirst)
{
    Maze& maze = workshop.maze;
    const Maze drawn = maze;
    if (const Status opened = openRoute(maze); !opened)
        return opened;
    addStairs(workshop);
    generation.first = maze;
    for (int level = workshop.site.firstLevel; level < workshop.site.endLevel; ++level) {
        Plot plot(workshop, level, generator.groundwork);
        if (keepsFirst)
            plot.writeTo(generation.first);
        generator.build(plot);
        plot.writeTo(maze);
    }

    // An algorithm on its own gives a perfect maze only on a plain field; wall growth, on any one level.
    const bool hasRoute = !maze.fixtures().route.empty();
    const bool isOneField = maze.size().levels == 1 && workshop.site == Site::wholeOf(maze.size());
    const std::uint8_t troubles = drawn.flagPlane().usedBits() & (generator.keepsWalls() ? Masked : solidFlags | Room);
    if ((!isOneField || troubles || hasRoute) && makePerfect(workshop, !generator.keepsWalls()) > 1)
        generation.note =
            Phrase("Generators", "The maze falls into separate parts. Connect Everything would join them.");
    if (workshop.setup.loops > 0 && !hasRoute)
        openDeadEnds(workshop, generator.keepsWalls() ? &drawn : nullptr);
    if (workshop.setup.farthestEnds && !hasRoute)
        markFarthestEnds(maze, workshop.progress);
    return {};
}

} // namespace

Result<Generation> generate(const Maze& maze, const GeneratorSetup& setup, Progress& progress, std::int64_t stepLimit,
                            std::optional<Site> site)
{
    const GeneratorInfo* generator = findById(generators(), setup.algorithm);
    if (!generator)
        return Error{Phrase("Generators", "There is no generator “%1”. There are: %2.")
                         .arg(setup.algorithm)
                         .arg(listIds(generators()))};

    const Stopwatch stopwatch;
    Generation generation{maze, maze, BuildLog(stepLimit)};
    Random random(setup.seed);
    const Workshop workshop{generation.last, site.value_or(Site::wholeOf(maze.size())), setup, random, generation.log,
                            progress};
    if (!generator->makesMaze())
        generator->scatter(workshop);
    else if (const Status built = buildMaze(*generator, workshop, generation, stepLimit > 0); !built)
        return built.error();
    generation.seconds = stopwatch.seconds();
    return generation;
}

} // namespace mazewright
