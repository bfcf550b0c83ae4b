// Turns the track of a pointer into an unbroken line along the grid, however coarsely the track is sampled.
#pragma once

#include "maze/Geometry.h"

#include <vector>

namespace mazewright {

Edge nearestEdge(Point point, int level);
Cell nearestPost(Point point, int level);

class WallPen
{
public:
    struct Move
    {
        Edge edge;
        bool isBack; ///< The pointer went back along the last segment, which takes it away again.
    };

    WallPen(Point start, int level);

    std::vector<Move> moveTo(Point target);
    /// A press that never got this far is a click.
    bool hasMoved() const { return m_hasMoved; }

private:
    void follow(Point point, std::vector<Move>& moves);

    Point m_start;
    Point m_last;
    std::vector<Cell> m_posts;
    bool m_hasMoved = false;
};

} // namespace mazewright
