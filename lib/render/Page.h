// A maze on paper. The painter works in points.
#pragma once

#include "render/Picture.h"

namespace mazewright {

/// How a maze lies in a box that it is to fill.
class Placement
{
public:
    struct Pose
    {
        bool isTurned;
        bool opensAtTop; ///< Openings at the top and bottom leave a maze the whole width.
    };

    /// A maze is turned sideways if it `mayTurn` and gains much by it.
    static Pose poseFor(const Maze& maze, QSizeF room, bool mayTurn);

    Placement(const Maze& maze, PictureOptions options, QSizeF room, Pose pose);
    Placement(const Maze& maze, const PictureOptions& options, QSizeF room)
        : Placement(maze, options, room, poseFor(maze, room, false))
    {}

    QSizeF size() const { return m_zoom * (m_isTurned ? m_bounds.size().transposed() : m_bounds.size()); }
    double pointsPerCell() const { return m_zoom * m_options.cellSize; }
    void setPointsPerCell(double points) { m_zoom = points / m_options.cellSize; }

    void paint(QPainter& painter, QPointF centre, Progress& progress) const;

private:
    Maze m_maze;
    PictureOptions m_options;
    QRectF m_bounds; ///< Of all that is drawn, in the picture's pixels.
    double m_zoom = 0;
    bool m_isTurned;
};

/// A page with one maze, under the heading that the options have.
class Worksheet
{
public:
    /// The paper lies sideways if it `mayTurn` and the maze is wide.
    Worksheet(const Maze& maze, const PictureOptions& options, QSizeF paper, bool mayTurn = true);

    QSizeF size() const { return m_size; }
    /// Fails if cells of the size that was asked for do not fit.
    Status checkFit() const;
    void paint(QPainter& painter, Progress& progress) const;
    QImage render(double pixelsPerPoint, bool isTransparent, Progress& progress) const;

private:
    QRectF roomOn(QSizeF page) const;

    PictureOptions m_options;
    QSizeF m_size;
    Placement m_placement;
};

} // namespace mazewright
