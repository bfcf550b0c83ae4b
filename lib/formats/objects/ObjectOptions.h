// The measures of a maze that is to be cut or printed as a thing.
#pragma once

#include "maze/Maze.h"

#include <QSizeF>

namespace mazewright {

/// In millimetres.
struct ObjectOptions
{
    static constexpr double leastCell = 2;
    static constexpr double thinnest = 0.2;
    static constexpr double most = 200;
    /// By which the base plate stands out beyond the walls.
    static constexpr double ledge = 1;

    double cell = 10;
    double wall = 1.6;
    double height = 6; ///< Of the walls above the floor.
    double floor = 2;

    QSizeF plateSizeOf(Size size) const
    {
        return cell * QSizeF(size.extent().x, size.extent().y) + QSizeF(1, 1) * (wall + 2 * ledge);
    }
    /// Why the maze cannot be made like this, or empty.
    Phrase objectionTo(const Maze& maze) const;
};

} // namespace mazewright
