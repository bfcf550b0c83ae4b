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
    m_farthest = search.run([&](CellIndex cell) {
        forEachMove(grid.moves(cell), [&](Direction direction) {
            if (const CellIndex other = grid.step(cell, direction); !m_stepsPlusOne[other]) {
                m_stepsPlusOne[other] = m_stepsPlusOne[cell] + 1;
                search.enqueue(other);
            }
        });
    });
}

CellIndex Distances::nearer(const MoveGrid& grid, CellIndex cell) const
{
    CellIndex found = cell;
    forEachMove(grid.moves(cell), [&](Direction direction) {
        if (const CellIndex other = grid.step(cell, direction); (*this)[other] < (*this)[cell])
            found = other;
    });
    return found;
}

std::vector<CellIndex> Distances::pathTo(const MoveGrid& grid, CellIndex cell) const
{
    std::vector<CellIndex> path(m_stepsPlusOne[cell], cell);
    for (int steps = (*this)[cell]; steps > 0; --steps)
        path[steps - 1] = nearer(grid, path[steps]);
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
