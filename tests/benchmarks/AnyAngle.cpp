// The visibility graph from nothing: set-up and one query.
#include "benchmarks/Bench.h"
#include "search/Run.h"
#include "support/Samples.h"

namespace mazewright::bench {

void anyAngle()
{
    const auto measure = [](const std::string& name, const Maze& maze) {
        Progress progress;
        report(name, 1000 * bestSecondsOf([&] { (void)solve(maze, {"visibility-graph"}, Recording::Never, progress); }),
               "ms", atMost(3000));
    };
    measure("grown 1000², corner to corner", testing::grownMaze({1000, 1000}));
    for (const Map& map : maps()) {
        Maze maze = map.maze;
        maze.setFixtures({map.scenarios.back().start, {map.scenarios.back().goal}, {}, {}});
        measure("last scenario of " + map.name, maze);
    }
}

} // namespace mazewright::bench
