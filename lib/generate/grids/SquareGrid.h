// The carving grid of a maze of squares, with a byte for each cell.
#pragma once

#include "generate/grids/CarvingGrid.h"

namespace mazewright {

class SquareGrid : public CarvingGrid
{
public:
    /// The Keep flags that guard some wall flags.
    static constexpr unsigned keepFlagsOf(unsigned walls) { return walls * KeepNorth; }

    SquareGrid(const GeneratorContext& context, int level, InitialWalls initialWalls);
    void writeTo(Maze& maze) const;

    int width() const { return m_area.width(); }
    int height() const { return m_area.height(); }
    /// Cells are numbered below this, the rim included.
    int cellLimit() const { return m_stride * (height() + 2); }
    int at(int x, int y) const { return (y + 1) * m_stride + x + 1; }
    int step(int cell, Direction direction) const { return cell + m_offsets[direction]; }
    std::uint8_t* row(int y) { return reinterpret_cast<std::uint8_t*>(&m_cells[at(0, y)]); }
    const std::uint8_t* row(int y) const { return reinterpret_cast<const std::uint8_t*>(&m_cells[at(0, y)]); }

    bool has(int cell, Flag flag) const { return unsigned(m_cells[cell]) & flag; }
    void set(int cell, Flag flag) { m_cells[cell] = Byte(unsigned(m_cells[cell]) | flag); }
    /// The sides on which the neighbour has none of the flags.
    Moves sidesWithout(int cell, unsigned flags) const
    {
        const auto lacks = [&](int offset) { return Moves((unsigned(m_cells[cell + offset]) & flags) == 0); };
        return lacks(1) << East | lacks(m_stride) << South | lacks(-1) << West | lacks(-m_stride) << North;
    }
    Moves unvisitedSides(int cell) const { return sidesWithout(cell, Visited); }
    Moves visitedSides(int cell) const { return sidesWithout(cell, Solid) & ~unvisitedSides(cell); }
    Direction anyOf(Moves sides) { return Direction(random.bitOfFour(sides)); }

    /// Takes down the wall that stands on that side, or puts up one that does not. Returns the cell beyond.
    int toggleWall(int cell, Direction side)
    {
        const int beyond = step(cell, side);
        const int owner = std::max(cell, beyond); // A cell stores its north and west walls.
        const unsigned wall = wallAcross(side);
        if (!(unsigned(m_cells[owner]) & keepFlagsOf(wall))) [[likely]] {
            m_cells[owner] = Byte(unsigned(m_cells[owner]) ^ wall);
            logStep([&] {
                const auto along = wall == WallNorth ? BuildStep::Pen::Clockwise : BuildStep::Pen::Anticlockwise;
                return BuildStep(indexInMaze(owner), CellFlag(wall), m_drawsWalls ? along : BuildStep::through(side));
            });
        }
        return beyond;
    }
    /// Goes through the wall, and counts the cell beyond as visited.
    int carve(int cell, Direction side)
    {
        const int beyond = toggleWall(cell, side);
        set(beyond, Visited);
        return beyond;
    }
    /// The sides by which each wall is met once.
    static constexpr Moves forwardSides(int) { return moveBit(East) | moveBit(South); }
    static Cell placeBeyond(Cell place, Direction side) { return neighbour(place, side); }
    /// Whether the cell has a neighbour in the grid that is not in the area.
    bool reachesOutOf(Area area, Cell place) const
    {
        return Area{0, 0, width(), height()}.intersected(Area::of(place).grown(1)).united(area) != area;
    }

    CellIndex indexInMaze(int cell) const;
    std::vector<Region> regions();

private:
    // Not a character type, through which the compiler would have to assume that any other member is written.
    enum class Byte : std::uint8_t {};

    /// The flag of the wall that a move crosses. In arithmetic, since a branch on a random side is often mispredicted.
    static constexpr unsigned wallAcross(Direction side)
    {
        static_assert(WallNorth == WallWest - 1 && South % 2 == 1 && North % 2 == 1);
        return WallWest - side % 2;
    }

    void keepEdge(Edge edge, bool hasWall);
    void keepDrawnSolution(const Maze& maze);
    void keepCrossings(const Maze& maze, int y);

    Area m_area;
    int m_stride;
    std::array<int, 4> m_offsets;
    ZeroedArray<Byte> m_cells;
    bool m_drawsWalls;
    bool m_hasSolids = false;
};

} // namespace mazewright
