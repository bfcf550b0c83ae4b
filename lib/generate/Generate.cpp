// What happens before and after a generator's own algorithm.
#include "base/Stopwatch.h"
#include "generate/Generators.h"
#include "generate/Repair.h"
#include "generate/difficulty/Retracing.h"
#include "generate/difficulty/Rework.h"
#include "maze/analysis/Analysis.h"
#include "maze/analysis/Distances.h"
#include "maze/editing/Drawing.h"

#include <map>

namespace mazewright {
namespace {

/// Where the drawn solution crosses itself, it goes under what was drawn first.
void bridgeSelfCrossings(Maze& maze)
{
    const std::vector<Cell> path = maze.fixtures().drawnSolution;
    std::map<Cell, bool> runsAcross;
    for (std::size_t at = 1; at + 1 < path.size(); ++at) {
        const auto [first, isNew] = runsAcross.emplace(path[at], path[at - 1].y == path[at].y);
        if (!isNew && !maze.has(path[at], Crossing))
            toggleCrossing(maze, path[at], first->second);
    }
}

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
    bridgeSelfCrossings(maze);
    for (std::size_t at = 0; at < path.size(); ++at) {
        const Cell before = path[at - (at > 0)];
        const Direction side = maze.size().sideTowards(path[at], before);
        const bool isNextDoor = side != Nowhere;
        const Edge edge = isNextDoor ? maze.size().edgeOf(path[at], side) : Edge();
        const bool isAtBridge = (maze.flags(path[at]) | maze.flags(before)) & Crossing;
        const bool turnsOnBridge = maze.has(before, Crossing) && at > 1 && path[at - 2] != neighbour(before, side);
        if (!maze.isFloor(path[at]) || turnsOnBridge ||
            (at > 0 && (!isNextDoor || (!isAtBridge && maze.originOf(edge) == Origin::Drawn))))
            return Error{Phrase("Generators", "The drawn solution is blocked at %1. Draw it again, or erase it.")
                             .arg(textOf(path[at]))};
        if (at > 0 && !isAtBridge)
            maze.setWall(edge, false);
    }
    return {};
}

/// A crossing is drawn if its walls are.
void dropGrownCrossings(const GeneratorContext& context)
{
    Maze& maze = context.maze;
    context.forEachCell([&](Cell cell) {
        if (maze.has(cell, Crossing) && !(maze.origins(cell) & wallFlags))
            maze.setCrossing(cell, false);
    });
}

void reworkMaze(const GeneratorInfo& generator, const GeneratorContext& context, const Maze& first,
                const std::vector<bool>& isFinished)
{
    const Difficulty grade = difficultyFor(context.setup, first.size());
    if (grade == Difficulty::Any)
        return;
    if (context.setup.farthestEnds && first.fixtures().drawnSolution.empty())
        markFarthestEnds(context.maze, context.progress);
    if (generator.keepsWalls())
        growTowards(context, first, reworked(context, grade, isFinished, &first));
    else
        stepTowards(context, reworked(context, grade, isFinished, nullptr));
}

Status buildMaze(const GeneratorInfo& generator, const GeneratorContext& context, Generation& generation,
                 bool keepsFirst)
{
    Maze& maze = context.maze;
    const Maze before = maze;
    if (!generator.keepsWalls() && before.usedFlags() & Crossing)
        dropGrownCrossings(context);
    if (const Status opened = openDrawnSolution(maze); !opened)
        return opened;
    addStairs(context);
    generation.first = maze;
    std::vector<bool> isFinished(maze.size().levels);
    for (int level = context.site.firstLevel; level < context.site.endLevel; ++level) {
        AnyGrid grid = carvingGridOf(context, level, generator.initialWalls);
        const auto writeTo = [&grid](Maze& target) {
            std::visit([&](const auto& cells) { cells.writeTo(target); }, grid);
        };
        if (keepsFirst)
            writeTo(generation.first);
        const std::int64_t stepsBefore = context.log.count();
        generator.build(grid);
        isFinished[level] = generator.keepsWalls() && context.log.count() == stepsBefore;
        writeTo(maze);
    }

    // An algorithm on its own gives a perfect maze only on a plain field; wall growth, on any one level.
    const bool hasDrawnSolution = !maze.fixtures().drawnSolution.empty();
    const bool isOneField = maze.size().levels == 1 && context.site == Site::wholeOf(maze.size());
    const std::uint8_t used = before.usedFlags();
    const bool hasHindrances =
        generator.keepsWalls() ? used & (Masked | Crossing)
                               : used & (solidFlags | Room | Crossing) || before.originPlane().usedBits() & wallFlags;
    Flaws flaws;
    if (!isOneField || hasHindrances || hasDrawnSolution)
        flaws = makePerfect(context, !generator.keepsWalls(), isFinished);
    else if (generator.keepsWalls() && used & (wallFlags | Block))
        flaws.isInParts = analyse(maze, context.progress).regions > 1;
    if (context.setup.weave > 0 && maze.size().isSquare())
        weave(context, isFinished);
    reworkMaze(generator, context, generation.first, isFinished);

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

    if (const Phrase objection = objectionTo(setup, maze.size().tiling); !objection.isEmpty())
        return Error{objection};

    if (const Phrase objection = objectionToGrading(maze.size());
        !objection.isEmpty() && generator->makesMaze() && setup.difficulty >= Difficulty::Easy)
        return Error{objection};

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
