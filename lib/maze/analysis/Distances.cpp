#include "maze/analysis/Distances.h"

#include "maze/BreadthFirstSearch.h"
#include "maze/editing/Transform.h"

namespace mazewright {

Distances::Distances(const MoveGrid& grid, const std::vector<CellIndex>& origins, Progress& progress)
    : m_stepsPlusOne(grid.size().cellCount())
{
    BreadthFirstSearch<CellIndex> search(progress, grid.size().cellCount());
    for (const CellIndex origin : origins) {
        m_stepsPlusOne[origin] = 1;
        search.enqueue(origin);
    }
    const auto reach = [&](CellIndex from, Moves moves, int length) {
        forEachMove(moves, [&](Direction direction) {
            if (const CellIndex other = grid.step(from, direction); !m_stepsPlusOne[other]) {
                m_stepsPlusOne[other] = m_stepsPlusOne[from] + length;
                search.enqueue(other);
            }
        });
    };
    if (!grid.isWoven()) {
        m_farthest = search.run([&](CellIndex cell) { reach(cell, grid.moves(cell), 1); });
        return;
    }
    // A cell comes again in the next wave, as its complement, to take its tunnels.
    search.run([&](CellIndex node) {
        if (node < 0) {
            reach(~node, grid.moves(~node) & diagonalMoves, 2);
            return;
        }
        m_farthest = node;
        reach(node, grid.moves(node) & ~diagonalMoves, 1);
        if (grid.moves(node) & diagonalMoves)
            search.enqueue(~node);
    });
}

CellIndex Distances::nearer(const MoveGrid& grid, CellIndex cell) const
{
    CellIndex found = cell;
    forEachMove(grid.moves(cell), [&](Direction direction) {
        if (const CellIndex other = grid.step(cell, direction);
            (*this)[other] + grid.lengthOf(direction) == (*this)[cell])
            found = other;
    });
    return found;
}

std::vector<CellIndex> Distances::pathTo(const MoveGrid& grid, CellIndex cell) const
{
    if ((*this)[cell] < 0)
        return {};
    std::vector<CellIndex> path{cell};
    path.reserve(m_stepsPlusOne[cell]);
    while ((*this)[path.back()] > 0)
        path.push_back(nearer(grid, path.back()));
    std::ranges::reverse(path);
    return path;
}

void markFarthestEnds(Maze& maze, Progress& progress)
{
    addMissingMarkers(maze);
    if (!maze.start())
        return;
    const Size size = maze.size();
    const MoveGrid grid(maze, Diagonals::None, progress);
    const CellIndex oneEnd = Distances(grid, size.indexOf(*maze.start()), progress).farthest();
    const CellIndex otherEnd = Distances(grid, oneEnd, progress).farthest();
    Fixtures fixtures = maze.fixtures();
    fixtures.start = size.cellAt(std::min(oneEnd, otherEnd));
    fixtures.goals = {size.cellAt(std::max(oneEnd, otherEnd))};
    maze.setFixtures(std::move(fixtures));
}

} // namespace mazewright
