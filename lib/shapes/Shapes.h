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
    int straightSides = 0; ///< 3 or 6 if its edges can follow the lines of hexagons or triangles.

    bool isStraightOn(TilingId tiling) const
    {
        return straightSides > 0 && (tiling == TilingId::Hexagon || tiling == TilingId::Triangle);
    }
};

std::span<const ShapeInfo> shapes();

QImage stencilOf(const ShapeInfo& shape);
QImage stencilOfPath(const QPainterPath& path);
/// What is opaque, in a picture that has transparent parts, and otherwise what is dark.
QImage stencilOfPicture(const QImage& picture, bool invert);

struct ShapedMaze
{
    Maze maze;
    std::int64_t cellCount = 0; ///< On all levels, without those of the bridges.
    int bridges = 0;            ///< How many it took to join the shape's regions.
};

/// An empty field with a start and a goal, and the stencil fitted into its middle.
Result<ShapedMaze> shapeMaze(const QImage& stencil, Size size, Progress& progress);

/// The same, but with straight edges where the tiling has them, and then in no more rows and columns than it needs.
Result<ShapedMaze> shapeMaze(const ShapeInfo& shape, Size size, Progress& progress);
/// Gives the maze a drawn solution that fills in the stencil.
Status drawSolutionAs(Maze& maze, const QImage& stencil, std::uint64_t seed, Progress& progress);
/// Leaves room for false trails all round a figure.
QImage withMargin(const QImage& stencil);
/// The size of that width whose drawing has the stencil's proportions. A round one is left as it is.
Result<Size> sizeFor(const QImage& stencil, Size size);

} // namespace mazewright
