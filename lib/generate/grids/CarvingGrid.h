// One level of a site as a flat array with a solid rim, which is all that a maze algorithm sees. Rooms, a drawn
// solution, other levels and the world beyond the site are no concern of its: Repair makes the whole perfect
// afterwards.
//
// This is what SquareGrid and TiledGrid share. They have the same members beyond it, and each algorithm is compiled for
// both.
#pragma once

#include "generate/GeneratorContext.h"
#include "maze/BreadthFirstSearch.h"
#include "maze/MoveGrid.h"

namespace mazewright {

/// What becomes of the grown walls that are there before an algorithm begins.
enum class InitialWalls { KeepWalls, AllWalls, NoWalls };

class CarvingGrid
{
public:
    /// Besides the wall flags.
    enum Flag : std::uint8_t {
        Solid = 4,
        Visited = 8,    ///< Solid cells are, from the start.
        KeepNorth = 16, ///< That edge must stay as it is.
        KeepWest = 32,
        Marked = 64, ///< Free for the algorithm.
    };

    /// A part into which solid cells divide the grid.
    struct Region
    {
        int anyCell; ///< Drawn at random.
        int cellCount;
    };

    const GeneratorSetup& setup;
    Random random;
    Progress& progress;

    /// The step is only worked out if it is kept.
    template <class MakeStep>
    void logStep(MakeStep makeStep)
    {
        m_log.add(makeStep);
        progress.pulse(m_log.count(), m_mazeSize.cellCount());
    }

protected:
    CarvingGrid(const GeneratorContext& context, int level)
        : setup(context.setup),
          random(context.random.next()),
          progress(context.progress),
          m_log(context.log),
          m_mazeSize(context.maze.size()),
          m_level(level)
    {}

    Size mazeSize() const { return m_mazeSize; }
    int level() const { return m_level; }

    /// Leaves the cells Marked.
    template <class Grid>
    static std::vector<Region> findRegions(Grid& grid)
    {
        std::vector<Region> found;
        std::vector<int> cells;
        BreadthFirstSearch<int> search(grid.progress, grid.cellLimit());
        const auto reach = [&](int cell) {
            grid.set(cell, Marked);
            search.enqueue(cell);
        };
        for (int first = 0; first < grid.cellLimit(); ++first) {
            if (grid.has(first, Solid) || grid.has(first, Marked))
                continue;
            cells.clear();
            reach(first);
            search.run([&](int cell) {
                cells.push_back(cell);
                forEachMove(grid.sidesWithout(cell, Solid | Marked),
                            [&](Direction side) { reach(grid.step(cell, side)); });
            });
            found.push_back({cells[grid.random.below(cells.size())], int(cells.size())});
        }
        return found;
    }

private:
    BuildLog& m_log;
    Size m_mazeSize;
    int m_level;
};

} // namespace mazewright
