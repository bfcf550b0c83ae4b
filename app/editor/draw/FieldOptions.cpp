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
        return ShapedMaze{Maze::field(*size), std::int64_t(tileCount(*size)) * levels};

    if (source == "picture" && picture.isNull())
        return Error{Phrase("Shapes", "Choose a picture. Its dark or opaque part becomes the maze.")};
    const ShapeInfo* builtIn = findById(shapes(), source);
    const QImage stencil = builtIn            ? stencilOf(*builtIn)
                           : source == "text" ? stencilOfText(text)
                                              : stencilOfPicture(picture, invert);
    if (stencil.isNull())
        return Error{Phrase("Shapes", "Type the letters that are to become the maze.")};
    size = builtIn && builtIn->isStraightOn(tiling) ? Size::checked(width, width, levels, tiling)
                                                    : sizeFor(stencil, *size);
    if (!size)
        return size.error();
    return builtIn ? shapeMaze(*builtIn, *size, progress) : shapeMaze(stencil, *size, progress);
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
