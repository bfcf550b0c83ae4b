// The table of generators, and the one way to run them.
#pragma once

#include "base/Random.h"
#include "generate/Generation.h"

namespace mazewright {

/// What a generator works with.
struct Workshop
{
    Maze& maze;
    const GeneratorSetup& setup;
    Random& random;
    BuildLog& log;
    Progress& progress;
};

struct GeneratorInfo
{
    std::string_view id;
    Phrase name;
    void (*build)(Workshop&);
};

std::span<const GeneratorInfo> generators();

/// Keeps up to `stepLimit` steps for replay.
Result<Generation> generate(const Maze& maze, const GeneratorSetup& setup, Progress& progress,
                            std::int64_t stepLimit = 0);

// Each has a file of its own.
void growWalls(Workshop& workshop);

} // namespace mazewright
