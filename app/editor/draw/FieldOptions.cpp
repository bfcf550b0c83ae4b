#include "editor/draw/FieldOptions.h"

#include "generate/Generators.h"
#include "search/Solvers.h"

namespace mazewright {

Result<ShapedMaze> FieldOptions::make(Progress& progress) const
{
    const bool isWhole = source == "whole";
    Result<Size> size = tiling == TilingId::Round ? Size::ofRings(rings, levels)
                                                  : Size::checked(width, isWhole ? height : 1, levels, tiling);
    if (!size)
        return size.error();
    if (isWhole)
        return ShapedMaze{Maze::field(*size), totalTileCount(*size)};

    if (source == "picture" && picture.isNull())
        return Error{Phrase("Shapes", "Choose a picture. Its dark or opaque part becomes the maze.")};
    const ShapeInfo* builtIn = findById(shapes(), source);
    const bool isText = source == "text";
    const QImage figure = builtIn  ? stencilOf(*builtIn)
                          : isText ? lettering.stencil()
                                   : stencilOfPicture(picture, invert);
    const QImage stencil = isTraced ? withMargin(figure) : figure;
    if (isText)
        size = lettering.sizeFor(tiling, levels, lineHeight);
    if (size && builtIn && builtIn->isStraightOn(tiling) && !isTraced)
        size = Size::checked(width, width, levels, tiling);
    else if (size)
        size = sizeFor(stencil, *size);
    if (!size)
        return size.error();

    if (isTraced) {
        ShapedMaze field{Maze::field(size->withLevels(1)), tileCount(*size)};
        const Status drawn = drawSolutionAs(field.maze, stencil, 1, progress);
        return drawn ? Result<ShapedMaze>(field) : drawn.error();
    }
    Result<ShapedMaze> shaped = builtIn ? shapeMaze(*builtIn, *size, progress) : shapeMaze(stencil, *size, progress);
    if (shaped && isText)
        lettering.markEnds(shaped->maze);
    return shaped;
}

void FieldOptions::adapt(Settings& settings) const
{
    settings.generator.weave = weave;
    if (!objectionTo(settings.generator, tiling).isEmpty())
        settings.generator.algorithm = GeneratorSetup().algorithm;
    if ((tiling != TilingId::Square || weave > 0) &&
        (*findSolver(settings.solver.algorithm))->has(SolverInfo::NeedsPlainGrid))
        settings.solver.algorithm = SolverSetup().algorithm;
}

} // namespace mazewright
