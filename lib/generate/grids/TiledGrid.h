// The carving grid of any other tiling. It spans the whole level, and what lies beyond the site is solid. Each cell
// names one of a few tables that say where its neighbours are.
#pragma once

#include "generate/grids/CarvingGrid.h"

namespace mazewright {

class TiledGrid : public CarvingGrid
{
    // Not a type of any other member, which the compiler would have to assume is written through it.
    enum class Word : std::uint16_t {};

public:
    TiledGrid(const GeneratorContext& context, int level, InitialWalls initialWalls);
    void writeTo(Maze& maze) const;

    Size size() const { return mazeSize(); }
    int width() const { return size().width; }
    int height() const { return size().height; }
    /// Cells are numbered below this, the rim included.
    int cellLimit() const { return m_stride * (height() + 2); }
    int at(int x, int y) const { return (y + 1) * m_stride + x + rimWidth; }
    int step(int cell, Direction direction) const { return cell + tableOf(cell).of[direction]; }

    bool has(int cell, Flag flag) const { return unsigned(m_cells[cell]) & flag; }
    void set(int cell, Flag flag) { m_cells[cell] = Word(unsigned(m_cells[cell]) | flag); }

    Moves sides(int cell) const { return tableOf(cell).directions; }
    Moves forwardSides(int cell) const { return sides(cell) & ~backwardMoves; }
    /// The sides on which the neighbour has none of the flags.
    Moves sidesWithout(int cell, unsigned flags) const
    {
        const Steps<int>& table = tableOf(cell);
        const auto lacks = [&](Direction side) {
            return Moves((unsigned(m_cells[cell + table.of[side]]) & flags) == 0) << side;
        };
        Moves lacking = lacks(East) | lacks(West);
        if (m_usedSides & moveBit(South))
            lacking |= lacks(South) | lacks(North);
        if (m_usedSides & moveBit(SouthEast))
            lacking |= lacks(SouthEast) | lacks(SouthWest) | lacks(NorthWest) | lacks(NorthEast);
        return lacking & table.directions;
    }
    Moves unvisitedSides(int cell) const { return sidesWithout(cell, Visited); }
    Moves visitedSides(int cell) const { return sidesWithout(cell, Solid) & ~unvisitedSides(cell); }
    Direction anyOf(Moves sides) { return Direction(random.bitOfEight(sides)); }

    /// Takes down the wall that stands on that side, or puts up one that does not. Returns the cell beyond.
    int toggleWall(int cell, Direction side)
    {
        const int beyond = step(cell, side);
        const int owner = backwardMoves & moveBit(side) ? cell : beyond;
        if (!isKept(owner, side)) [[likely]]
            toggleStoredWall(owner, side, [side] { return BuildStep::through(side); });
        return beyond;
    }

    /// Goes through the wall, and counts the cell beyond as visited.
    int carve(int cell, Direction side)
    {
        const int beyond = toggleWall(cell, side);
        set(beyond, Visited);
        return beyond;
    }

    /// For the cells of a run, by their offset: Solid if something solid lies along that side, or else KeepNorth if it
    /// must stay open.
    auto edgesFrom(int first, Direction side) const
    {
        const Word* cells = &m_cells[first];
        const Word* others = &m_cells[step(first, side)];
        return [=, owners = storesWall(side) ? cells : others, wall = wallBits[side], keep = keepBits[side]](int x) {
            const unsigned solid = ((unsigned(cells[x]) | unsigned(others[x])) & Solid) | (unsigned(owners[x]) & wall);
            const std::uint8_t kept = unsigned(owners[x]) & keep ? KeepNorth : 0;
            return solid ? std::uint8_t(Solid) : kept;
        };
    }

    // These take the cell that stores the wall, and its side or the opposite one.
    bool isKept(int owner, Direction side) const { return unsigned(m_cells[owner]) & keepBits[side]; }
    template <class PenOf>
    void toggleStoredWall(int owner, Direction side, PenOf penOf)
    {
        m_cells[owner] = Word(unsigned(m_cells[owner]) ^ wallBits[side]);
        logStep([&] {
            return BuildStep(indexInMaze(owner), wallFlagOf({{}, storesWall(side) ? side : opposite(side)}), penOf());
        });
    }

    /// For a forward side, which leads into the same row or the next.
    Cell placeBeyond(Cell place, Direction side) const
    {
        const int column = step(at(place.x, place.y), side) - at(0, place.y);
        return column < m_stride - rimWidth ? Cell{column, place.y} : Cell{column - m_stride, place.y + 1};
    }
    /// Whether the cell has a neighbour in the grid that is not in the area.
    bool reachesOutOf(Area area, Cell place) const;
    std::vector<Region> regions();

private:
    static constexpr int rimWidth = 2;
    static constexpr unsigned thirdWall = 128;
    static constexpr unsigned keepThird = 256;
    static constexpr int tableShift = 9;
    static constexpr std::array<unsigned, Up> wallBits{WallWest,  WallNorth, WallWest,  WallNorth,
                                                       WallNorth, thirdWall, WallNorth, thirdWall};
    static constexpr std::array<unsigned, Up> keepBits{KeepWest,  KeepNorth, KeepWest,  KeepNorth,
                                                       KeepNorth, keepThird, KeepNorth, keepThird};

    const Steps<int>& tableOf(int cell) const { return m_tables[unsigned(m_cells[cell]) >> tableShift]; }
    void layOutCells(const Maze& maze, const CellRun& run, Area site);
    void layOutWalls(const Maze& maze, const CellRun& run, InitialWalls initialWalls);
    void keepDrawnSolution(const Maze& maze);
    CellIndex indexInMaze(int cell) const;

    int m_stride;
    std::vector<Word> m_cells;
    std::vector<Steps<int>> m_tables{1}; ///< The first has no sides.
    std::vector<std::uint8_t> m_isFixed; ///< For one run, while its walls are laid out.
    Moves m_usedSides = 0;               ///< By any cell.
    bool m_hasSolids = false;
};

} // namespace mazewright
