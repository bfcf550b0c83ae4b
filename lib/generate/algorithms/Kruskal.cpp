// Kruskal's algorithm: takes down walls in random order, unless the two sides are joined already.
//
// In one random order over a large maze, every step misses the cache. So each tile goes first on its own. A wall that
// would close a loop within the tile stays whatever happens outside, and one that frees a part with no cell on the
// tile's edge falls whatever happens outside. Only the few others wait for their turn in a last pass over all tiles.
#include "generate/Generators.h"
#include "maze/DisjointSets.h"

namespace mazewright {

namespace {

class Kruskal
{
public:
    explicit Kruskal(CarvingGrid& grid) : m_grid(grid), m_joined(grid.cellLimit()) {}

    void run()
    {
        const Area whole{0, 0, m_grid.width(), m_grid.height()};
        for (int top = 0; top < whole.bottom; top += tileSide) {
            for (int left = 0; left < whole.right; left += tileSide)
                carveTile(whole.intersected({left, top, left + tileSide, top + tileSide}), whole);
        }
        std::ranges::sort(m_waiting);
        for (const auto& [turn, wall] : m_waiting)
            carve(wall / 2, Direction(wall % 2));
    }

private:
    static constexpr int tileSide = 128;
    static constexpr int turns = 1 << 30;

    void carve(int cell, Direction side)
    {
        if (m_joined.join(cell, m_grid.step(cell, side)))
            m_grid.toggleWall(cell, side);
    }

    void carveTile(Area tile, Area whole)
    {
        // Each wall is twice the number of a cell, plus East or South.
        std::vector<std::uint16_t> walls;
        std::vector<std::uint8_t> touchesEdge(tileSide * tileSide);
        forEachCell(tile, 0, [&](Cell cell) {
            const int local = (cell.y - tile.top) * tileSide + cell.x - tile.left;
            const int global = m_grid.at(cell.x, cell.y);
            touchesEdge[local] = whole.intersected(Area::of(cell).grown(1)).united(tile) != tile;
            for (const Direction side : {East, South}) {
                if (m_grid.has(global, CarvingGrid::Solid) || m_grid.has(m_grid.step(global, side), CarvingGrid::Solid))
                    continue;
                if (tile.contains(neighbour(cell, side)))
                    walls.push_back(std::uint16_t(2 * local + side));
                else
                    m_waiting.emplace_back(m_grid.random.below(turns), 2 * global + side);
            }
        });
        m_grid.random.shuffle(walls);

        DisjointSets parts(touchesEdge.size());
        for (std::size_t order = 0; order < walls.size(); ++order) {
            const int local = walls[order] / 2;
            const auto side = Direction(walls[order] % 2);
            const int first = parts.find(local);
            const int second = parts.find(local + (side == East ? 1 : tileSide));
            if (!parts.join(first, second))
                continue;
            const int global = m_grid.at(tile.left + local % tileSide, tile.top + local / tileSide);
            if (touchesEdge[first] & touchesEdge[second])
                m_waiting.emplace_back(int(order * turns / walls.size()), 2 * global + side);
            else
                carve(global, side);
            touchesEdge[std::min(first, second)] = touchesEdge[first] | touchesEdge[second];
        }
    }

    CarvingGrid& m_grid;
    DisjointSets m_joined;
    std::vector<std::pair<int, int>> m_waiting; ///< Each wall after its turn.
};

} // namespace

void carveKruskal(CarvingGrid& grid)
{
    Kruskal(grid).run();
}

} // namespace mazewright
