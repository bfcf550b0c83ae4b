// The cells along the outline of a maze, where a corridor gives too much away.
#pragma once

#include "generate/difficulty/SwapTree.h"

namespace mazewright {

class Border
{
public:
    Border(const Maze& maze, const MoveGrid& grid);

    bool has(CellIndex cell) const { return m_has[cell]; }
    const std::vector<CellIndex>& cells() const { return m_cells; }
    /// Whether the link, if it is or were open, lies in a long corridor along the border.
    bool isInLongCorridor(SwapTree::Link link) const;

private:
    /// Counts no further than `most`.
    int cellsBeyond(SwapTree::Link link, int most) const;

    const MoveGrid& m_grid;
    std::vector<bool> m_has;
    std::vector<CellIndex> m_cells;
};

} // namespace mazewright
