// Text as the outline of a maze.
#pragma once

#include "shapes/Shapes.h"

namespace mazewright {

struct Lettering
{
    /// In cells. At this height a stroke is wide enough for corridors side by side.
    static constexpr int legibleHeight = 24;

    QString text = {}; ///< It may have several lines.
    QString font = {}; ///< A family, or empty for the usual one.

    /// Null if there is nothing to see.
    QImage stencil() const;
    /// One in which each line is about so many cells high.
    Result<Size> sizeFor(TilingId tiling, int levels, int lineHeight = legibleHeight) const;
    /// Puts the start in the first letter and the goal in the last.
    void markEnds(Maze& maze) const;
};

} // namespace mazewright
