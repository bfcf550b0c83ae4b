// How fast mazes are made.
#include "benchmarks/Bench.h"
#include "generate/Generators.h"
#include "support/Samples.h"

namespace mazewright::bench {

void generation()
{
    for (const GeneratorInfo& generator : generators()) {
        const std::string id(generator.id);
        report(id + ", 4000²", bestSecondsOf([&] { testing::grownMaze({4000, 4000}, 3, id); }), "s");
    }
}

} // namespace mazewright::bench
