#include "generate/difficulty/SwapTree.h"

#include "maze/BreadthFirstSearch.h"

namespace mazewright {

SwapTree::SwapTree(MoveGrid& grid, CellIndex root, Progress& progress)
    : m_grid(grid), m_root(root), m_up(grid.size().cellCount(), Nowhere), m_stamps(grid.size().cellCount())
{
    BreadthFirstSearch<CellIndex> search(progress, grid.size().cellCount());
    search.enqueue(root);
    search.run([&](CellIndex cell) {
        forEachMove(grid.moves(cell), [&](Direction direction) {
            if (const CellIndex other = grid.step(cell, direction); !has(other)) {
                m_up[other] = opposite(direction);
                search.enqueue(other);
            }
        });
    });
}

void SwapTree::findLoop(Link wall, Loop& loop)
{
    // Both ends climb in turn, so that a short loop is found without going up to the root.
    std::array climbers{wall.cell, reversed(wall).cell};
    m_stamp += 2;
    for (int end = 0; end < 2; ++end) {
        loop[end].clear();
        m_stamps[climbers[end]] = m_stamp + end;
    }
    for (int end = 0;; end ^= 1) {
        CellIndex& cell = climbers[end];
        if (cell == m_root)
            continue;
        loop[end].push_back(cell);
        cell = parentOf(cell);
        if (std::exchange(m_stamps[cell], m_stamp + end) == m_stamp + (end ^ 1)) {
            std::vector<CellIndex>& other = loop[end ^ 1];
            other.erase(std::ranges::find(other, cell), other.end());
            return;
        }
    }
}

void SwapTree::findPathTo(CellIndex cell, std::vector<CellIndex>& path) const
{
    path.assign(1, cell);
    while (cell != m_root)
        path.push_back(cell = parentOf(cell));
    std::ranges::reverse(path);
}

SwapTree::Link SwapTree::swap(Link opened, CellIndex cut)
{
    const Link closed = linkAbove(cut);
    m_grid.toggle(opened.cell, opened.side);
    m_grid.toggle(closed.cell, closed.side);
    // What hung from the closed passage now hangs from the opened one, so the way between them turns round.
    for (Link up = opened;;) {
        const Link old = linkAbove(up.cell);
        m_up[up.cell] = up.side;
        if (up.cell == cut)
            return closed;
        up = reversed(old);
    }
}

} // namespace mazewright
