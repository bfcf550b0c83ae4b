// What the user chooses about an empty field: its cells, its size and its outline.
#pragma once

#include "project/Project.h"
#include "shapes/Lettering.h"

namespace mazewright {

struct FieldOptions
{
    static constexpr int usualWeave = 50;

    TilingId tiling = TilingId::Square;
    int weave = 0;                ///< For the generator.
    std::string source = "whole"; ///< That, "text", "picture", or the id of a built-in shape.
    Lettering lettering = {};
    QImage picture = {};
    bool invert = false;
    bool isTraced = false; ///< The figure is drawn by the solution of a whole field, and is not its outline.
    int width = 20;        ///< In cells.
    int height = 16;       ///< Of a whole field; that of any other follows from its outline.
    int lineHeight = Lettering::legibleHeight; ///< From which the size of text follows.
    int rings = 10;
    int levels = 1;

    Result<ShapedMaze> make(Progress& progress) const;
    /// Sets the weave, and gives up a generator or a solver that would decline the field.
    void adapt(Settings& settings) const;
};

} // namespace mazewright
