// A perfect maze as a tree that hangs from its start. Opening one wall and closing a passage of the loop that this
// makes keeps it perfect.
#pragma once

#include "maze/MoveGrid.h"

#include <vector>

namespace mazewright {

class SwapTree
{
public:
    /// A side of a cell.
    struct Link
    {
        CellIndex cell;
        Direction side;
    };
    /// The passages of the loop that a wall would close, from each of its two cells up to where they meet. Each is
    /// named by the cell at its lower end.
    using Loop = std::array<std::vector<CellIndex>, 2>;

    /// Swaps change the grid.
    SwapTree(MoveGrid& grid, CellIndex root, Progress& progress);

    bool has(CellIndex cell) const { return cell == m_root || m_up[cell] != Nowhere; }
    Link linkAbove(CellIndex cell) const { return {cell, m_up[cell]}; }
    Link reversed(Link link) const { return {m_grid.step(link.cell, link.side), opposite(link.side)}; }
    void findLoop(Link wall, Loop& loop);
    void findPathTo(CellIndex cell, std::vector<CellIndex>& path) const;
    /// The passage above `cut`, which is on the loop's part from the wall's own cell, is closed. Returns it as the wall
    /// with which `swap(wall, opened.cell)` undoes this.
    Link swap(Link opened, CellIndex cut);

private:
    CellIndex parentOf(CellIndex cell) const { return m_grid.step(cell, m_up[cell]); }

    MoveGrid& m_grid;
    CellIndex m_root;
    std::vector<Direction> m_up;
    std::vector<int> m_stamps;
    int m_stamp = 0;
};

} // namespace mazewright
