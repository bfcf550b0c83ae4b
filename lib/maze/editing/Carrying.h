// Moves, turns and mirrors cells of any tiling one by one, by where they land in the drawing. Squares have quicker
// ways.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"
#include "maze/tilings/Posts.h"

namespace mazewright {

/// Lays the cells of one maze on those of another.
class Carrier
{
public:
    Carrier(Size from, Size to, const Isometry& motion, int levelShift = 0)
        : m_from(from), m_to(to), m_motion(motion), m_levelShift(levelShift)
    {}

    Carrier inverse() const { return {m_to, m_from, m_motion.inverse(), -m_levelShift}; }

    /// It may lie outside.
    Cell operator()(Cell cell) const { return m_to.cellUnder(m_motion(m_from.centreOf(cell)), cell.z + m_levelShift); }
    Edge operator()(Edge edge) const;
    /// Without the doors.
    Fixtures operator()(Fixtures fixtures) const;

    /// What becomes of the outline of the cells that are carried.
    enum class Outline { StaysOutline, BecomesWalls };
    /// Everything but the fixtures, and of those the doors. Masked cells are not carried.
    void carryCells(const Maze& source, Maze& target, Outline outline, Progress& progress) const;
    /// The smallest area that holds where the cells of the shape land, outside too.
    Area landingOf(const Maze& source) const;

private:
    Size m_from;
    Size m_to;
    Isometry m_motion;
    int m_levelShift;
};

/// A maze with no cell in its shape.
Maze emptyShape(Size size);
/// The smallest area that holds the cells of the shape.
Area boundsOfShape(const Maze& maze);

} // namespace mazewright
