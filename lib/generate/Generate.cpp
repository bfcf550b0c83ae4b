// What happens before and after a generator's own algorithm.
#include "base/Stopwatch.h"
#include "generate/Generators.h"
#include "generate/Repair.h"
#include "maze/analysis/Analysis.h"
#include "maze/analysis/Distances.h"

namespace mazewright {
namespace {

/// Clears the way for a drawn solution.
Status openDrawnSolution(Maze& maze)
{
    const std::vector<Cell>& path = maze.fixtures().drawnSolution;
    if (path.empty())
        return {};
    if (path.front() != maze.start() || maze.goals() != std::vector{path.back()})
        return Error{
            Phrase("Generators",
                   "The drawn solution no longer leads from the start to the only goal. Draw it again, or erase it.")};
    for (std::size_t at = 0; at < path.size(); ++at) {
        const Cell before = path[at - (at > 0)];
        const Edge edge = Edge::betweenCells(before, path[at]);
        const bool isNextDoor = before.z == path[at].z && distance(centreOf(before), centreOf(path[at])) == 1;
        if (!maze.isFloor(path[at]) || (at > 0 && (!isNextDoor || maze.originOf(edge) == Origin::Drawn)))
            return Error{Phrase("Generators", "The drawn solution is blocked at %1. Draw it again, or erase it.")
                             .arg(textOf(path[at]))};
        if (at > 0)
            maze.setWall(edge, false);
    }
    return {};
}

Status buildMaze(const GeneratorInfo& generator, const GeneratorContext& context, Generation& generation,
                 bool keepsFirst)
{
    Maze& maze = context.maze;
    const Maze before = maze;
    if (const Status opened = openDrawnSolution(maze); !opened)
        return opened;
    addStairs(context);
    generation.first = maze;
    std::vector<bool> isFinished(maze.size().levels);
    for (int level = context.site.firstLevel; level < context.site.endLevel; ++level) {
        CarvingGrid grid(context, level, generator.initialWalls);
        if (keepsFirst)
            grid.writeTo(generation.first);
        const std::int64_t stepsBefore = context.log.count();
        generator.build(grid);
        isFinished[level] = generator.keepsWalls() && context.log.count() == stepsBefore;
        grid.writeTo(maze);
    }

    // An algorithm on its own gives a perfect maze only on a plain field; wall growth, on any one level.
    const bool hasDrawnSolution = !maze.fixtures().drawnSolution.empty();
    const bool isOneField = maze.size().levels == 1 && context.site == Site::wholeOf(maze.size());
    const std::uint8_t used = before.flagPlane().usedBits();
    const bool hasHindrances = generator.keepsWalls()
                                   ? used & Masked
                                   : used & (solidFlags | Room) || before.originPlane().usedBits() & wallFlags;
    Flaws flaws;
    if (!isOneField || hasHindrances || hasDrawnSolution)
        flaws = makePerfect(context, !generator.keepsWalls(), isFinished);
    else if (generator.keepsWalls() && used & (wallFlags | Block))
        flaws.isInParts = analyse(maze, context.progress).regions > 1;
    if (flaws.isInParts)
        generation.note =
            Phrase("Generators", "The maze falls into separate parts. Connect Everything would join them.");
    else if (flaws.hasLoop)
        generation.note =
            Phrase("Generators", "The stairs that you drew form a loop, so the maze may have more than one solution.");
    if (context.setup.loops > 0 && !hasDrawnSolution)
        openDeadEnds(context, generator.keepsWalls() ? &before : nullptr);
    if (context.setup.farthestEnds && !hasDrawnSolution)
        markFarthestEnds(maze, context.progress);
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
    const GeneratorContext context{
        generation.last, site.value_or(Site::wholeOf(maze.size())), setup, random, generation.log, progress};
    if (!generator->makesMaze())
        generator->scatter(context);
    else if (const Status built = buildMaze(*generator, context, generation, stepLimit > 0); !built)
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
