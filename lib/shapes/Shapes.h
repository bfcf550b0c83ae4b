// Outlines for a maze: built in, typed, or from a picture. A stencil is a grey image that is black inside the shape.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"

#include <QImage>

class QPainterPath;

namespace mazewright {

struct ShapeInfo
{
    std::string_view id;
    Phrase name;
    QPainterPath (*outline)();
};

std::span<const ShapeInfo> shapes();

QImage stencilOf(const ShapeInfo& shape);
QImage stencilOfText(const QString& text);
/// What is opaque, in a picture that has transparent parts, and otherwise what is dark.
QImage stencilOfPicture(const QImage& picture, bool invert);

struct ShapedMaze
{
    Maze maze;
    int bridges = 0; ///< How many it took to join the shape's regions.
};

/// An empty field with a start and a goal, and the stencil fitted into its middle.
Result<ShapedMaze> shapeMaze(const QImage& stencil, Size size, Progress& progress);

} // namespace mazewright
