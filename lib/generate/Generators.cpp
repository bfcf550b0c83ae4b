#include "generate/Generators.h"

namespace mazewright {

std::span<const GeneratorInfo> generators()
{
    const auto byRows = [](GeneratorInfo generator) {
        generator.needsSquares = true;
        return generator;
    };
    static const std::vector<GeneratorInfo> table{
        {"wall-growth", Phrase("Generators", "Wall growth"),
         Phrase("Generators", "Walls grow in from the border, a segment at a time, and finish whatever is there."),
         growWalls, InitialWalls::KeepWalls, nullptr, Product::Walls, true},
        {"backtracker", Phrase("Generators", "Backtracker"),
         Phrase("Generators", "Long, winding corridors with few junctions."), carveBacktracking},
        {"prim", Phrase("Generators", "Prim"),
         Phrase("Generators", "Spreads from one cell, with very many short dead ends."), carvePrim},
        {"kruskal", Phrase("Generators", "Kruskal"),
         Phrase("Generators", "Joins pieces all over the field, for an even, busy texture."), carveKruskal},
        {"wilson", Phrase("Generators", "Wilson"),
         Phrase("Generators", "Every maze is equally likely. It walks at random, so ten times the cells take more than "
                              "ten times as long."),
         carveWilson},
        {"aldous-broder", Phrase("Generators", "Aldous–Broder"),
         Phrase("Generators", "Every maze is equally likely. It wanders until it has seen every cell, which takes "
                              "hundreds of steps for each in a large maze."),
         carveAldousBroder},
        {"hunt-and-kill", Phrase("Generators", "Hunt and kill"),
         Phrase("Generators", "Winding corridors, each begun from the first free cell."), carveHuntAndKill},
        {"growing-tree", Phrase("Generators", "Growing tree"),
         Phrase("Generators", "Short runs from random places: between the backtracker and Prim."), carveGrowingTree},
        byRows({"eller", Phrase("Generators", "Eller"),
                Phrase("Generators", "Builds row by row, and never looks back."), carveEller}),
        byRows({"division", Phrase("Generators", "Recursive division"),
                Phrase("Generators", "Long, straight walls, each with one gap."), divideRecursively,
                InitialWalls::NoWalls}),
        byRows({"sidewinder", Phrase("Generators", "Sidewinder"),
                Phrase("Generators", "Runs along each row, each with one way up. Easy to solve from below."),
                carveSidewinder}),
        byRows({"binary-tree", Phrase("Generators", "Binary tree"),
                Phrase("Generators", "Each cell opens up or to the left, which gives a strong slant."),
                carveBinaryTree}),
        // Those that make no maze come last.
        {"obstacles", Phrase("Generators", "Random obstacles"),
         Phrase("Generators", "Strews blocks over what is there, and leaves a way to the goal."), nullptr,
         InitialWalls::KeepWalls, scatterObstacles, Product::Blocks},
        {"terrain", Phrase("Generators", "Random terrain"),
         Phrase("Generators", "Adds hills with weights from 2 to 9, around the terrain that you painted."), nullptr,
         InitialWalls::KeepWalls, scatterTerrain, Product::Terrain},
    };
    return table;
}

std::span<const GeneratorInfo> mazeGenerators()
{
    return generators().first(std::ranges::count_if(generators(), &GeneratorInfo::makesMaze));
}

Result<const GeneratorInfo*> findGenerator(const std::string& id)
{
    if (const GeneratorInfo* generator = findById(generators(), id))
        return generator;
    return Error{Phrase("Generators", "There is no generator “%1”. There are: %2.").arg(id).arg(listIds(generators()))};
}

Phrase objectionTo(const GeneratorSetup& setup, TilingId tiling)
{
    const GeneratorInfo* generator = findById(generators(), setup.algorithm);
    if (generator && generator->needsSquares && tiling != TilingId::Square)
        return Phrase("Generators", "“%1” works by straight rows and columns, so it needs square cells.")
            .arg(setup.algorithm);
    return {};
}

Phrase objectionToGrading(Size size)
{
    if (totalTileCount(size) <= GeneratorSetup::mostCellsGraded)
        return {};
    return Phrase("Generators", "A difficulty can be chosen for mazes of up to %1 cells.")
        .arg(GeneratorSetup::mostCellsGraded);
}

Difficulty difficultyFor(const GeneratorSetup& setup, Size size)
{
    if (setup.difficulty != Difficulty::Automatic)
        return setup.difficulty;
    const bool isGraded =
        setup.algorithm == GeneratorSetup().algorithm && totalTileCount(size) <= GeneratorSetup::mostCellsGradedUnasked;
    return isGraded ? Difficulty::Medium : Difficulty::Any;
}

} // namespace mazewright
