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

} // namespace mazewright::bench
