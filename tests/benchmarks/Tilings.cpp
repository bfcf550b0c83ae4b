// What a cell of each other tiling costs, over what a square does.
#include "benchmarks/Bench.h"
#include "generate/Generators.h"
#include "maze/tilings/CellRuns.h"
#include "search/Run.h"
#include "support/Samples.h"

namespace mazewright::bench {
namespace {

double secondsToGrow(Size size, const std::string& generator)
{
    return bestSecondsOf([&] { testing::grownMaze(size, 3, generator); }, 5) / tileCount(size);
}

/// With its ends far apart, so that a search sees much of it.
Maze mazeToSolve(Size size)
{
    Progress progress;
    return generate(Maze::field(size), {.farthestEnds = true}, progress)->last;
}

/// For each cell that it examines, since ways differ in length.
double secondsToExplore(const Maze& maze, const std::string& solver)
{
    Progress progress;
    std::int64_t examined = 0;
    const auto explore = [&] {
        examined = solve(maze, {solver, {}, true}, Recording::Never, progress)->solution.examined;
    };
    const double seconds = bestSecondsOf(explore, 5);
    return seconds / double(examined);
}

} // namespace

Size millionCellsOf(TilingId tiling)
{
    Size size = testing::sizeOn(tiling, 1000, 1000);
    while (tileCount(size) < 1'000'000)
        size = *Size::ofRings(size.rings() + 1);
    return size;
}

void tilings()
{
    const Size squares = millionCellsOf(TilingId::Square);
    const Maze squareMaze = mazeToSolve(squares);
    for (const Choice<TilingId>& tiling : choices<TilingId>().subspan(1)) {
        const Size size = millionCellsOf(tiling.value);
        const std::string name = std::string(tiling.id) + ", ";
        for (const GeneratorInfo& generator : mazeGenerators()) {
            // How long a random walk takes is luck.
            if (const std::string id(generator.id); !generator.needsSquares && id != "wilson" && id != "aldous-broder")
                report(name + id, secondsToGrow(size, id) / secondsToGrow(squares, id), "×", atMost(2));
        }
        const Maze maze = mazeToSolve(size);
        for (const SolverInfo& solver : solvers()) {
            if (const std::string id(solver.id); !solver.has(SolverInfo::NeedsPlainGrid))
                report(name + id, secondsToExplore(maze, id) / secondsToExplore(squareMaze, id), "×", atMost(2));
        }
    }
    report("a million hexagons, from the command to an SVG file",
           *commandSeconds(QStringLiteral("generate --tiling hexagon --size 1000x1000 -o hexagons.svg")), "s",
           atMost(1));
}

} // namespace mazewright::bench
