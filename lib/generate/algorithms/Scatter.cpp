// Obstacles and terrain for solvers to work on.
#include "generate/Generators.h"
#include "maze/analysis/Distances.h"
#include "maze/editing/Drawing.h"

namespace mazewright {

namespace {

/// Smooth hills from 0 to 1, made of whole-number hashes so that they are the same on every machine.
double noiseAt(std::uint64_t seed, Cell cell, int spacing)
{
    const auto corner = [&](int dx, int dy) {
        const std::uint64_t place =
            (std::uint64_t(cell.z) << 40) + (std::uint64_t(cell.y / spacing + dy) << 20) + cell.x / spacing + dx;
        return Random(seed ^ place).below(1024) / 1023.0;
    };
    const auto ease = [&](int coordinate) {
        const double share = double(coordinate % spacing) / spacing;
        return share * share * (3 - 2 * share);
    };
    const auto blend = [](double a, double b, double share) { return a + (b - a) * share; };
    return blend(blend(corner(0, 0), corner(1, 0), ease(cell.x)), blend(corner(0, 1), corner(1, 1), ease(cell.x)),
                 ease(cell.y));
}

bool isAtCrossing(const Maze& maze, Cell cell)
{
    return maze.mayHaveCrossings() && std::ranges::any_of(sideDirections, [&](Direction side) {
               return maze.has(neighbour(cell, side), Crossing);
           });
}

/// A random one of the shortest ways to each goal that can be reached.
std::vector<bool> wayToKeep(const GeneratorContext& context)
{
    const Maze& maze = context.maze;
    const Size size = maze.size();
    std::vector<bool> isOnWay(size.cellCount());
    if (!maze.start())
        return isOnWay;
    const MoveGrid grid(maze, Diagonals::None, context.progress);
    const Distances distances(grid, size.indexOf(*maze.start()), context.progress);
    for (const Cell goal : maze.goals()) {
        for (CellIndex cell = size.indexOf(goal); distances[cell] > 0 && !isOnWay[cell];) {
            isOnWay[cell] = true;
            std::vector<CellIndex> nearer;
            forEachMove(grid.moves(cell), [&](Direction direction) {
                if (distances[grid.step(cell, direction)] + grid.lengthOf(direction) == distances[cell])
                    nearer.push_back(grid.step(cell, direction));
            });
            cell = nearer[context.random.below(nearer.size())];
        }
    }
    return isOnWay;
}

} // namespace

void scatterObstacles(const GeneratorContext& context)
{
    Maze& maze = context.maze;
    const std::vector<bool> isOnWay = wayToKeep(context);
    context.forEachCell([&](Cell cell) {
        const bool isPlain = !(maze.flags(cell) & ~wallFlags) && maze.weight(cell) == 1 &&
                             !maze.isPassage(cell, Down) && !isAtCrossing(maze, cell);
        const CellIndex index = maze.size().indexOf(cell);
        if (context.random.chance(context.setup.density) && isPlain && !isOnWay[index] &&
            canPaint(maze, cell, {Material::Block})) {
            maze.setBlock(cell, true, Origin::Grown);
            context.log.add([index] { return BuildStep(index, Block); });
        }
    });
}

void scatterTerrain(const GeneratorContext& context)
{
    const std::uint64_t seed = context.random.next();
    const Area area = context.site.area;
    const int spacing = std::clamp(
        (context.maze.size().isRound() ? 2 * area.height() : std::max(area.width(), area.height())) / 5, 4, 48);
    const auto heightAt = [&](Cell cell) {
        // Hills lie on the drawing, not on the rows.
        cell = cellOf(context.maze.size().centreOf(cell), cell.z);
        return 0.75 * noiseAt(seed, cell, spacing) + 0.25 * noiseAt(~seed, cell, spacing / 2);
    };

    // The water line is set from a sample, so that the share above it is the one asked for.
    std::vector<double> sample(2000);
    for (double& height : sample) {
        const int x = area.left + context.random.below(area.width());
        height = heightAt({x, area.top + context.random.below(area.height()), context.site.firstLevel});
    }
    std::ranges::sort(sample, std::greater());
    const double line = sample[sample.size() * context.setup.density / 100];
    const double range = sample.front() - line + 1e-9;
    context.forEachCell([&](Cell cell) {
        const double above = (heightAt(cell) - line) / range;
        Maze& maze = context.maze;
        if (maze.weight(cell) == 1 || maze.origins(cell) & GrownTerrain)
            maze.setWeight(cell, above < 0 || maze.isMarked(cell) ? 1 : std::min(9, 2 + int(above * 8)), Origin::Grown);
    });
}

} // namespace mazewright
