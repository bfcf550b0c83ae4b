// What the user chooses about an empty field: its cells, its size and its outline.
#pragma once

#include "project/Project.h"
#include "shapes/Shapes.h"

namespace mazewright {

struct FieldOptions
{
    static constexpr int usualWeave = 50;

    TilingId tiling = TilingId::Square;
    int weave = 0;                ///< For the generator.
    std::string source = "whole"; ///< That, "text", "picture", or the id of a built-in shape.
    QString text = {};
    QImage picture = {};
    bool invert = false;
    int width = 20;  ///< In cells.
    int height = 16; ///< Of a whole field; that of any other follows from its outline.
    int rings = 10;
    int levels = 1;

    Result<ShapedMaze> make(Progress& progress) const;
    /// Sets the weave, and gives up a generator or a solver that would decline the field.
    void adapt(Settings& settings) const;
};

} // namespace mazewright
