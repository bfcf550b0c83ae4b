// A part of one level that is copied, taken out and put down.
#pragma once

#include "maze/editing/Carrying.h"
#include "maze/editing/Transform.h"

namespace mazewright {

/// It is kept as a maze, so that it turns and travels through the clipboard as one. Its border has a door wherever the
/// original had no wall. If it has stairs, it lies between two empty levels for them to lead to.
/// Off squares, only the cells of its shape belong to it.
class Clip
{
public:
    Clip(const Maze& maze, Area area, int level);
    /// From asMaze(), or from any maze of one level.
    explicit Clip(Maze maze);

    const Maze& asMaze() const { return m_maze; }
    /// The one level, without its stairs.
    Maze flat() const;
    /// Within asMaze().
    Area area() const { return m_area; }
    /// What stampOn() would cover, outside the maze too.
    Area landingOn(Size size, Cell origin) const;
    bool hasStairs() const { return m_maze.size().levels > 1; }

    /// What is placed by hand is to stay when the rest grows anew.
    void markWallsDrawn();

    /// Puts the corner of its area at `origin`, or as near as the tiling lets it. Nothing solid goes over a marker, a
    /// piece or stairs, and its start is taken only if the maze has none. Returns whether a cell was left free for that
    /// reason.
    bool stampOn(Maze& maze, Cell origin) const;

private:
    int ownLevel() const { return m_maze.size().levels / 2; }

    Carrier carrierTo(Size size, Cell origin) const;
    void stampSquares(const Maze& cells, Maze& maze, Cell origin) const;

    Maze m_maze;
    Area m_area;
};

/// Leaves open floor within the shape.
void clearArea(Maze& maze, Area area, int level);

/// Names the markers, pieces, stairs and drawn solution of which `after` has fewer.
std::vector<Phrase> missingFrom(const Maze& after, const Maze& before);

} // namespace mazewright
