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
    /// Around the parts on a sheet.
    static constexpr double gap = 5;

    double cell = 10;
    double wall = 1.6;
    double height = 6; ///< Of the walls above the floor.
    double floor = 2;

    QSizeF plateSizeOf(Size size) const
    {
        return cell * QSizeF(size.extent().x, size.extent().y) + QSizeF(1, 1) * (wall + 2 * ledge);
    }
    /// For a cutter: the walls and the plate side by side.
    QSizeF sheetSizeOf(Size size) const
    {
        return {2 * plateSizeOf(size).width() + 3 * gap, plateSizeOf(size).height() + 2 * gap};
    }
    /// Between two walls or posts, which bounds the size of a ball.
    double narrowestGapIn(Size size) const;
    /// Why the maze cannot be made like this, or empty.
    Phrase objectionTo(const Maze& maze) const;
};

} // namespace mazewright
