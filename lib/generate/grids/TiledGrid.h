// The carving grid of any other tiling. It spans the whole level, and what lies beyond the site is solid. Each cell
// is of one of a few kinds, which say where its neighbours are.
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
    int cellLimit() const { return rowStart(height() + 1); }
    int at(int x, int y) const { return rowStart(y) + x + rimWidth; }
    int step(int cell, Direction direction) const
    {
        if (m_isRegular) [[likely]]
            return cell + m_anyKind.offsets.of[direction];
        return cell + kindOf(cell).offsets.of[direction];
    }

    void prefetch(int cell) const { m_cells.prefetch(cell); }
    bool has(int cell, Flag flag) const { return unsigned(m_cells[cell]) & flag; }
    void set(int cell, Flag flag) { m_cells[cell] = Word(unsigned(m_cells[cell]) | flag); }

    Moves sides(int cell) const { return m_kinds[unsigned(m_cells[cell]) >> kindShift].offsets.directions; }
    Moves forwardSides(int cell) const { return sides(cell) & ~backwardMoves; }
    /// The sides on which the neighbour has none of the flags.
    Moves sidesWithout(int cell, unsigned flags) const
    {
        const auto lacking = [&](const Kind& kind) {
            const auto lacks = [&](int at) {
                const auto [offset, sides] = kind.neighbours[at];
                return sides & -Moves((unsigned(m_cells[cell + offset]) & flags) == 0);
            };
            const Moves firstFour = lacks(0) | lacks(1) | lacks(2) | lacks(3);
            return kind.neighbourCount <= 4 ? firstFour : firstFour | lacks(4) | lacks(5);
        };
        if (m_isRegular) [[likely]]
            return lacking(m_anyKind) & sides(cell);
        return lacking(kindOf(cell));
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
        const int beyond = step(at(place.x, place.y), side);
        const int y = place.y + int(beyond >= rowStart(place.y + 1));
        return {beyond - at(0, y), y};
    }
    /// Whether the cell has a neighbour in the grid that is not in the area.
    bool reachesOutOf(Area area, Cell place) const;
    std::vector<Region> regions();

private:
    struct Kind
    {
        Kind() = default;
        explicit Kind(const Steps<int>& steps);

        Steps<int> offsets;
        /// Each offset once, with the sides that have it.
        std::array<std::pair<int, Moves>, 6> neighbours{};
        int neighbourCount = 0;
    };

    static constexpr int rimWidth = 2;
    static constexpr unsigned thirdWall = 128;
    static constexpr unsigned keepThird = 256;
    static constexpr int kindShift = 9;
    static constexpr std::array<unsigned, Up> wallBits{WallWest,  WallNorth, WallWest,  WallNorth,
                                                       WallNorth, thirdWall, WallNorth, thirdWall};
    static constexpr std::array<unsigned, Up> keepBits{KeepWest,  KeepNorth, KeepWest,  KeepNorth,
                                                       KeepNorth, keepThird, KeepNorth, keepThird};

    int rowStart(int y) const { return (y + 1) * m_twoRows >> 1; }
    /// The next cell is mostly of the same kind as the last. The processor bets on that, and need not wait for its
    /// word.
    const Kind& kindOf(int cell) const
    {
        if (const unsigned number = unsigned(m_cells[cell]) >> kindShift; number != m_lastNumber) [[unlikely]] {
            m_lastNumber = number;
            m_lastKind = &m_kinds[number];
        }
        return *m_lastKind;
    }
    void layOutCells(const Maze& maze, const CellRun& run, Area site);
    void layOutWalls(const Maze& maze, const CellRun& run, InitialWalls initialWalls);
    void keepDrawnSolution(const Maze& maze);
    CellIndex indexInMaze(int cell) const;

    int m_twoRows; ///< The cells in two rows, with their rims.
    ZeroedArray<Word> m_cells;
    std::vector<Kind> m_kinds{1}; ///< The first has no sides.
    /// If all kinds agree on their offsets, a step need not wait for its cell to be read.
    bool m_isRegular = false;
    Kind m_anyKind;
    mutable std::size_t m_lastNumber = -1;
    mutable const Kind* m_lastKind = nullptr;
    std::vector<std::uint8_t> m_isFixed; ///< For one run, while its walls are laid out.
    bool m_hasSolids = false;
};

} // namespace mazewright
