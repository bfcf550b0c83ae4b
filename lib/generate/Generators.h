// The table of generators, and the one way to run them.
#pragma once

#include "generate/grids/AnyGrid.h"
#include "maze/editing/Clearing.h"

namespace mazewright {

struct GeneratorInfo
{
    std::string_view id;
    Phrase name;
    Phrase explanation;
    /// A maze algorithm, which is run on each level...
    void (*build)(AnyGrid&);
    InitialWalls initialWalls = InitialWalls::AllWalls;
    /// ...or something that is strewn over what is there.
    void (*scatter)(const GeneratorContext&) = nullptr;
    Product makes = Product::Walls;
    bool hasWallRun = false;
    bool needsSquares = false; ///< It works by straight rows and columns.

    bool makesMaze() const { return build != nullptr; }
    bool keepsWalls() const { return initialWalls == InitialWalls::KeepWalls; }
};

std::span<const GeneratorInfo> generators();
/// Those that make a maze.
std::span<const GeneratorInfo> mazeGenerators();
Result<const GeneratorInfo*> findGenerator(const std::string& id);
/// Why the set-up does not suit a maze of that tiling, or empty.
Phrase objectionTo(const GeneratorSetup& setup, TilingId tiling);

/// What the set-up's difficulty comes to in a maze of that size: a grade, or Any.
Difficulty difficultyFor(const GeneratorSetup& setup, Size size);

/// Why no difficulty can be chosen for a maze of that size, or empty.
Phrase objectionToGrading(Size size);

/// Keeps up to `stepLimit` steps for replay. Without a site, it works on the whole maze.
Result<Generation> generate(const Maze& maze, const GeneratorSetup& setup, Progress& progress,
                            std::int64_t stepLimit = 0, std::optional<Site> site = {});

/// The same, after taking away what generators of its kind have grown there.
Result<Generation> regenerate(Maze maze, const GeneratorSetup& setup, Progress& progress, std::int64_t stepLimit = 0,
                              std::optional<Site> site = {});

// Each has a file of its own, or shares one with its twin.
using MazeAlgorithm = void(AnyGrid&);
MazeAlgorithm growWalls, carveBacktracking, carvePrim, carveKruskal, carveWilson, carveAldousBroder, carveHuntAndKill,
    carveGrowingTree, carveEller, divideRecursively, carveSidewinder, carveBinaryTree;
/// Wall growth that draws only walls which the plan has.
void growWallsOf(AnyGrid& grid, AnyGrid& plan);
void scatterObstacles(const GeneratorContext& context);
void scatterTerrain(const GeneratorContext& context);

} // namespace mazewright
