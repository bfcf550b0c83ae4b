// What happens before and after a generator's own algorithm.
#include "base/Stopwatch.h"
#include "generate/Generators.h"
#include "generate/Mending.h"
#include "maze/Analysis.h"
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
        const Edge edge = Edge::betweenCells(before, route[at]);
        const bool isNextDoor = before.z == route[at].z && distance(centreOf(before), centreOf(route[at])) == 1;
        if (!maze.isFloor(route[at]) || (at > 0 && (!isNextDoor || maze.originOf(edge) == Origin::Drawn)))
            return Error{Phrase("Generators", "The drawn solution is blocked at %1. Draw it again, or erase it.")
                             .arg(textOf(route[at]))};
        if (at > 0)
            maze.setWall(edge, false);
    }
    return {};
}

Status buildMaze(const GeneratorInfo& generator, const Workshop& workshop, Generation& generation, bool keepsFirst)
{
    Maze& maze = workshop.maze;
    const Maze before = maze;
    if (const Status opened = openRoute(maze); !opened)
        return opened;
    addStairs(workshop);
    generation.first = maze;
    std::vector<bool> isFinished(maze.size().levels);
    for (int level = workshop.site.firstLevel; level < workshop.site.endLevel; ++level) {
        Plot plot(workshop, level, generator.groundwork);
        if (keepsFirst)
            plot.writeTo(generation.first);
        const std::int64_t stepsBefore = workshop.log.count();
        generator.build(plot);
        isFinished[level] = generator.keepsWalls() && workshop.log.count() == stepsBefore;
        plot.writeTo(maze);
    }

    // An algorithm on its own gives a perfect maze only on a plain field; wall growth, on any one level.
    const bool hasRoute = !maze.fixtures().route.empty();
    const bool isOneField = maze.size().levels == 1 && workshop.site == Site::wholeOf(maze.size());
    const std::uint8_t used = before.flagPlane().usedBits();
    const bool hasHindrances = generator.keepsWalls()
                                   ? used & Masked
                                   : used & (solidFlags | Room) || before.originPlane().usedBits() & wallFlags;
    Flaws flaws;
    if (!isOneField || hasHindrances || hasRoute)
        flaws = makePerfect(workshop, !generator.keepsWalls(), isFinished);
    else if (generator.keepsWalls() && used & (wallFlags | Block))
        flaws.isInParts = analyse(maze, workshop.progress).regions > 1;
    if (flaws.isInParts)
        generation.note =
            Phrase("Generators", "The maze falls into separate parts. Connect Everything would join them.");
    else if (flaws.hasLoop)
        generation.note =
            Phrase("Generators", "The stairs that you drew form a loop, so the maze may have more than one solution.");
    if (workshop.setup.loops > 0 && !hasRoute)
        openDeadEnds(workshop, generator.keepsWalls() ? &before : nullptr);
    if (workshop.setup.farthestEnds && !hasRoute)
        markFarthestEnds(maze, workshop.progress);
    return {};
}

} // namespace

Result<Generation> generate(const Maze& maze, const GeneratorSetup& setup, Progress& progress, std::int64_t stepLimit,
                            std::optional<Site> site)
{
    const auto found = findGenerator(setup.algorithm);
    if (!found)
        return found.error();
    const GeneratorInfo* generator = *found;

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

Result<Generation> regenerate(Maze maze, const GeneratorSetup& setup, Progress& progress, std::int64_t stepLimit,
                              std::optional<Site> site)
{
    if (const auto generator = findGenerator(setup.algorithm))
        clearGrown(maze, (*generator)->makes, site.value_or(Site::wholeOf(maze.size())));
    return generate(maze, setup, progress, stepLimit, site);
}

} // namespace mazewright
