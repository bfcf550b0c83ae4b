#include "generate/Generators.h"

#include "base/Stopwatch.h"

namespace mazewright {

std::span<const GeneratorInfo> generators()
{
    static const std::vector<GeneratorInfo> table{
        {"wall-growth", Phrase("Generators", "Wall growth"), growWalls},
    };
    return table;
}

Result<Generation> generate(const Maze& maze, const GeneratorSetup& setup, Progress& progress, std::int64_t stepLimit)
{
    const GeneratorInfo* generator = findById(generators(), setup.algorithm);
    if (!generator) {
        return Error{Phrase("Generators", "There is no generator “%1”. There are: %2.")
                         .arg(setup.algorithm)
                         .arg(listIds(generators()))};
    }

    const Stopwatch stopwatch;
    Generation generation{maze, maze, BuildLog(stepLimit)};
    Random random(setup.seed);
    Workshop workshop{generation.last, setup, random, generation.log, progress};
    generator->build(workshop);
    generation.seconds = stopwatch.seconds();
    return generation;
}

} // namespace mazewright
