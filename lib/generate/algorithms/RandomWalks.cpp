// The two algorithms that make every perfect maze equally likely, at the price of a walk with no aim.
#include "generate/Generators.h"

namespace mazewright {

namespace {

template <class Grid>
class RandomWalk
{
public:
    explicit RandomWalk(Grid& grid) : m_grid(grid) {}

    /// A side of the cell that has floor, of which there must be one.
    Direction nextSide(int cell, std::int64_t done, std::int64_t total)
    {
        for (;;) {
            if (m_steps++ % 32 == 0) {
                m_dice = m_grid.random.next();
                if (m_steps % (1 << 16) == 1)
                    m_grid.progress.report(done, total);
            }
            const Direction side = anySide(m_grid, cell);
            if (!m_grid.has(m_grid.step(cell, side), CarvingGrid::Solid)) [[likely]]
                return side;
        }
    }

private:
    /// Two bits of the dice choose among a square's sides.
    Direction anySide(const SquareGrid&, int) { return Direction(std::exchange(m_dice, m_dice >> 2) & 3); }
    Direction anySide(TiledGrid& grid, int cell) { return grid.anyOf(grid.sides(cell)); }

    Grid& m_grid;
    std::uint64_t m_dice = 0;
    std::uint64_t m_steps = 0;
};

} // namespace

void carveAldousBroder(AnyGrid& anyGrid)
{
    const auto carve = [](auto& grid) {
        RandomWalk walk(grid);
        for (const CarvingGrid::Region& region : grid.regions()) {
            int cell = region.anyCell;
            grid.set(cell, CarvingGrid::Visited);
            for (int visited = 1; visited < region.cellCount;) {
                const Direction side = walk.nextSide(cell, visited, region.cellCount);
                if (!grid.has(grid.step(cell, side), CarvingGrid::Visited)) {
                    grid.carve(cell, side);
                    ++visited;
                }
                cell = grid.step(cell, side);
            }
        }
    };
    std::visit(carve, anyGrid);
}

void carveWilson(AnyGrid& anyGrid)
{
    const auto carve = [](auto& grid) {
        for (const CarvingGrid::Region& region : grid.regions())
            grid.set(region.anyCell, CarvingGrid::Visited);
        RandomWalk walk(grid);
        ZeroedArray<Direction> exits(grid.cellLimit());
        for (int first = 0; first < grid.cellLimit(); ++first) {
            // Remembering only the last exit from each cell erases the walk's loops.
            for (int cell = first; !grid.has(cell, CarvingGrid::Visited);)
                cell = grid.step(cell, exits[cell] = walk.nextSide(cell, first, grid.cellLimit()));
            for (int cell = first; !grid.has(cell, CarvingGrid::Visited); cell = grid.toggleWall(cell, exits[cell]))
                grid.set(cell, CarvingGrid::Visited);
        }
    };
    std::visit(carve, anyGrid);
}

} // namespace mazewright
