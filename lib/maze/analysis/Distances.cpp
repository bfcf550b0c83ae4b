#include "maze/analysis/Distances.h"

#include "maze/editing/Transform.h"

namespace mazewright {

Distances::Distances(const MoveGrid& grid, std::vector<CellIndex> origins, Progress& progress)
    : m_stepsPlusOne(grid.size().cellCount())
{
    std::vector<CellIndex> wave = std::move(origins);
    std::vector<CellIndex> nextWave;
    for (const CellIndex origin : wave)
        m_stepsPlusOne[origin] = 1;
    for (std::int64_t reached = 0; !wave.empty(); std::swap(wave, nextWave)) {
        m_farthest = wave.front();
        nextWave.clear();
        for (const CellIndex cell : wave) {
            progress.pulse(++reached, grid.size().cellCount());
            forEachMove(grid.moves(cell), [&](Direction direction) {
                if (const CellIndex other = grid.step(cell, direction); !m_stepsPlusOne[other]) {
                    m_stepsPlusOne[other] = m_stepsPlusOne[cell] + 1;
                    nextWave.push_back(other);
                }
            });
        }
    }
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
