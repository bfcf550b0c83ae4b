// How fast mazes are made, and whether that is in proportion to their cells.
#include "benchmarks/Bench.h"
#include "generate/Generators.h"
#include "support/Samples.h"

namespace mazewright::bench {

void generation()
{
    for (const GeneratorInfo& generator : generators()) {
        const std::string id(generator.id);
        const auto secondsFor = [&](int side, int runs) {
            return bestSecondsOf([&] { testing::grownMaze({side, side}, 3, id); }, runs);
        };
        const bool walksAtRandom = id == "wilson" || id == "aldous-broder";
        if (id == "aldous-broder")
            report(id + ", 1000²", secondsFor(1000, 1), "s");
        else
            report(id + ", 4000²", secondsFor(4000, 2), "s");
        if (!walksAtRandom)
            report(id + ", time for each cell at 3000² over that at 300²",
                   secondsFor(3000, 2) / secondsFor(300, 5) / 100, "×", atMost(2));
    }
}

void difficulty()
{
    const auto measure = [](Difficulty grade, int side, double most) {
        Progress progress;
        double slowest = 0;
        for (std::uint64_t seed = 1; seed <= 5; ++seed)
            slowest = std::max(slowest, bestSecondsOf(
                                            [&] {
                                                std::ignore = generate(Maze::field({side, side}),
                                                                       {.seed = seed, .difficulty = grade}, progress);
                                            },
                                            2));
        report(std::string(choiceOf(grade).id) + ", " + std::to_string(side) + "², slowest of five seeds", slowest, "s",
               atMost(most));
    };
    for (const int side : {5, 20, 40, 100, 200})
        measure(Difficulty::Automatic, side, 0.2);
    measure(Difficulty::Expert, 40, 0.3);
    measure(Difficulty::Expert, 200, 3);
}

} // namespace mazewright::bench
