// Kruskal's algorithm: takes down walls in random order, unless the two sides are joined already.
//
// In one random order over a large maze, every step misses the cache. So each tile goes first on its own. A wall that
// would close a loop within the tile stays whatever happens outside, and one that frees a part with no cell on the
// tile's edge falls whatever happens outside. Only the few others wait for their turn in a last pass over all tiles.
#include "generate/Generators.h"
#include "maze/DisjointSets.h"

namespace mazewright {

namespace {

template <class Grid>
class Kruskal
{
public:
    explicit Kruskal(Grid& grid) : m_grid(grid), m_joined(grid.cellLimit()) {}

    void run()
    {
        const Area whole{0, 0, m_grid.width(), m_grid.height()};
        for (int top = 0; top < whole.bottom; top += tileSide) {
            for (int left = 0; left < whole.right; left += tileSide)
                carveTile(whole.intersected({left, top, left + tileSide, top + tileSide}));
        }
        std::ranges::sort(m_waiting);
        for (const auto& [turn, wall] : m_waiting)
            carve(wall / 4, sideOf(wall));
    }

private:
    static constexpr int tileSide = 128;
    static constexpr int turns = 1 << 30;

    // A wall is four times the number of a cell, plus that of one of its forward sides.
    static constexpr std::array forwards{East, South, SouthEast, SouthWest};
    static int wallAt(int cell, Direction side) { return 4 * cell + (side & 1) + (side >> 2 << 1); }
    static Direction sideOf(int wall) { return forwards[wall % 4]; }

    void carve(int cell, Direction side)
    {
        if (m_joined.join(cell, m_grid.step(cell, side)))
            m_grid.toggleWall(cell, side);
    }

    void carveTile(Area tile)
    {
        const auto localOf = [tile](Cell cell) { return (cell.y - tile.top) * tileSide + cell.x - tile.left; };
        std::vector<std::uint16_t> walls;
        std::vector<std::uint8_t> touchesEdge(tileSide * tileSide);
        forEachCell(tile, 0, [&](Cell cell) {
            const int local = localOf(cell);
            const int global = m_grid.at(cell.x, cell.y);
            if (m_grid.has(global, CarvingGrid::Solid))
                return;
            touchesEdge[local] = m_grid.reachesOutOf(tile, cell);
            forEachMove(m_grid.forwardSides(global), [&](Direction side) {
                if (m_grid.has(m_grid.step(global, side), CarvingGrid::Solid))
                    return;
                if (tile.contains(m_grid.placeBeyond(cell, side)))
                    walls.push_back(std::uint16_t(wallAt(local, side)));
                else
                    m_waiting.emplace_back(m_grid.random.below(turns), wallAt(global, side));
            });
        });
        m_grid.random.shuffle(walls);

        DisjointSets parts(touchesEdge.size());
        for (std::size_t order = 0; order < walls.size(); ++order) {
            const int local = walls[order] / 4;
            const Direction side = sideOf(walls[order]);
            const Cell place{tile.left + local % tileSide, tile.top + local / tileSide};
            const int first = parts.find(local);
            const int second = parts.find(localOf(m_grid.placeBeyond(place, side)));
            if (!parts.join(first, second))
                continue;
            const int global = m_grid.at(place.x, place.y);
            if (touchesEdge[first] & touchesEdge[second])
                m_waiting.emplace_back(int(order * turns / walls.size()), wallAt(global, side));
            else
                carve(global, side);
            touchesEdge[std::min(first, second)] = touchesEdge[first] | touchesEdge[second];
        }
    }

    Grid& m_grid;
    DisjointSets m_joined;
    std::vector<std::pair<int, int>> m_waiting; ///< Each wall after its turn.
};

} // namespace

void carveKruskal(AnyGrid& anyGrid)
{
    std::visit([](auto& grid) { Kruskal(grid).run(); }, anyGrid);
}

} // namespace mazewright
