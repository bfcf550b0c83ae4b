// Turns the track of a pointer into an unbroken line along the edges of cells, however coarsely the track is sampled.
#pragma once

#include "maze/tilings/Posts.h"

namespace mazewright {

class WallPen
{
public:
    struct Move
    {
        Edge edge;
        bool isBack; ///< The pointer went back along the last segment, which takes it away again.
    };

    WallPen(Size size, Point start, int level);

    std::vector<Move> moveTo(Point target);
    /// A press that never got this far is a click.
    bool hasMoved() const { return m_hasMoved; }

private:
    /// The way from the pen's post that points most nearly along `heading`.
    HalfEdge wayAlong(Point heading) const;
    /// How far the point lies along the way, from 0 to 1.
    double shareOf(HalfEdge way, Point point) const;
    void follow(Point point, std::vector<Move>& moves);

    Size m_size;
    Point m_start;
    Point m_last;
    HalfEdge m_post;
    std::vector<Edge> m_line;
    bool m_hasMoved = false;
};

/// The edges from the post at one point to the post at the other, as nearly straight as they go.
std::vector<Edge> edgesOnLine(Size size, Point from, Point to, int level);

/// Around the rows and columns between the points: from post to post among squares, and else from cell to cell.
std::vector<Edge> edgesOnFrame(Size size, Point from, Point to, int level);

} // namespace mazewright
