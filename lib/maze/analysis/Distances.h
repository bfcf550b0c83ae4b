// How many side moves and stairs each cell is from the nearest of some cells.
#pragma once

#include "maze/MoveGrid.h"

namespace mazewright {

class Distances
{
public:
    Distances(const MoveGrid& grid, const std::vector<CellIndex>& origins, Progress& progress);
    Distances(const MoveGrid& grid, CellIndex origin, Progress& progress)
        : Distances(grid, std::vector{origin}, progress)
    {}

    /// -1 for a cell that cannot be reached.
    int operator[](CellIndex cell) const { return m_stepsPlusOne[cell] - 1; }
    CellIndex farthest() const { return m_farthest; }
    /// A neighbour on a shortest way back, of a cell that has one.
    CellIndex nearer(const MoveGrid& grid, CellIndex cell) const;
    /// From the origin to a cell that can be reached.
    std::vector<CellIndex> pathTo(const MoveGrid& grid, CellIndex cell) const;

private:
    ZeroedArray<int> m_stepsPlusOne;
    CellIndex m_farthest = 0;
};

/// Puts the start and a sole goal at the two ends of the longest path in the start's region. With loops, where that is
/// too hard to find, they are two cells far apart.
void markFarthestEnds(Maze& maze, Progress& progress);

} // namespace mazewright
