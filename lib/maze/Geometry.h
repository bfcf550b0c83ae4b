// Places in a maze and how they neighbour one another. x runs right, y down and z up, all from 0.
#pragma once

#include "base/Result.h"
#include "base/Table.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>
#include <cstdint>
#include <string>
#include <tuple>

namespace mazewright {

/// Also the order in which solvers try moves. Other tilings name their sides by these too, and in a woven maze the
/// diagonals stand for tunnels.
enum Direction : std::uint8_t {
    East,
    South,
    West,
    North,
    SouthEast,
    SouthWest,
    NorthWest,
    NorthEast,
    Up,
    Down,
    Nowhere
};

template <>
std::span<const Choice<Direction>> choices();

constexpr std::array<Direction, 4> sideDirections{East, South, West, North};
/// The ways in which a passage can lead among squares.
constexpr std::array<Direction, 6> passageDirections{East, South, West, North, Up, Down};

constexpr bool isDiagonal(Direction direction)
{
    return direction >= SouthEast && direction <= NorthEast;
}

/// The move through a tunnel that leaves by that side.
constexpr Direction tunnelTowards(Direction side)
{
    return Direction(side + SouthEast);
}

constexpr Direction sideOfTunnel(Direction tunnel)
{
    return Direction(tunnel - SouthEast);
}

/// Of the two cells at a wall, the one that has it on such a side stores it.
constexpr bool storesWall(Direction side)
{
    return side == West || side == North || side == NorthWest || side == NorthEast;
}

constexpr Direction opposite(Direction direction)
{
    // Opposites stand two apart among the sides and among the diagonals, and Up stands beside Down.
    return direction == Nowhere ? Nowhere : Direction(direction ^ (direction < Up ? 2 : 1));
}

/// A cell, or the post at its top left corner. Ordered as one reads.
struct Cell
{
    int x = 0;
    int y = 0;
    int z = 0;

    bool operator==(const Cell&) const = default;
    auto operator<=>(const Cell& other) const { return std::tie(z, y, x) <=> std::tie(other.z, other.y, other.x); }
};

constexpr std::array<Cell, Nowhere + 1> directionSteps{{{1, 0, 0},
                                                        {0, 1, 0},
                                                        {-1, 0, 0},
                                                        {0, -1, 0},
                                                        {1, 1, 0},
                                                        {-1, 1, 0},
                                                        {-1, -1, 0},
                                                        {1, -1, 0},
                                                        {0, 0, 1},
                                                        {0, 0, -1},
                                                        {0, 0, 0}}};

/// Among squares. This, centreOf(), cellOf() and the members of Edge have their like for any tiling in Size.
constexpr Cell neighbour(Cell cell, Direction direction)
{
    const Cell step = directionSteps[direction];
    return {cell.x + step.x, cell.y + step.y, cell.z + step.z};
}

/// The place of a wall: a side of the cell that stores it, which lies outside the maze for the far borders.
struct Edge
{
    Cell cell;
    Direction side = North;

    static constexpr Edge of(Cell cell, Direction side)
    {
        return side == North || side == West ? Edge{cell, side} : Edge{neighbour(cell, side), opposite(side)};
    }
    static constexpr Edge betweenCells(Cell a, Cell b) { return {std::max(a, b), a.y == b.y ? West : North}; }
    static constexpr Edge betweenPosts(Cell a, Cell b) { return {std::min(a, b), a.y == b.y ? North : West}; }

    Cell otherCell() const { return neighbour(cell, side); }
    /// The edge runs from the post `cell` to this one.
    Cell farPost() const { return neighbour(cell, side == North ? East : South); }

    auto operator<=>(const Edge&) const = default;
};

/// A position within a level. Neighbouring cells' centres are about one unit apart, and a square's is at +0.5.
struct Point
{
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b)
{
    return {a.x + b.x, a.y + b.y};
}

constexpr Point operator-(Point a, Point b)
{
    return {a.x - b.x, a.y - b.y};
}

constexpr Point operator*(double factor, Point point)
{
    return {factor * point.x, factor * point.y};
}

constexpr double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

inline double distance(Point a, Point b)
{
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

inline Cell cellOf(Point point, int level = 0)
{
    return {int(std::floor(point.x)), int(std::floor(point.y)), level};
}

constexpr Point centreOf(Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}

/// A rectangle of cells; `right` and `bottom` are the first ones past it.
struct Area
{
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static Area of(Cell cell) { return {cell.x, cell.y, cell.x + 1, cell.y + 1}; }
    static Area spanning(Cell a, Cell b) { return of(a).united(of(b)); }

    std::int64_t cellCount() const { return isEmpty() ? 0 : std::int64_t(width()) * height(); }
    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool isEmpty() const { return right <= left || bottom <= top; }
    bool contains(Cell cell) const { return cell.x >= left && cell.x < right && cell.y >= top && cell.y < bottom; }
    Area grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
    Area moved(int dx, int dy) const { return {left + dx, top + dy, right + dx, bottom + dy}; }
    Area intersected(Area other) const;
    Area united(Area other) const;

    bool operator==(const Area&) const = default;
};

/// A cell's number in reading order, level after level.
using CellIndex = std::int32_t;

enum class TilingId { Square, Hexagon, Triangle, Round };
template <>
std::span<const Choice<TilingId>> choices();

/// The rows and columns of cells, and how they are laid out. A round maze has a row for each ring and one for its
/// centre; its inner rows have a cell only in every 2nd, 4th, 8th... column.
struct Size
{
    static constexpr int maxSide = 16384;
    static constexpr int maxRings = 4000;
    static constexpr int maxLevels = 64;
    static constexpr int maxCells = 1 << 28;

    int width = 1;
    int height = 1;
    int levels = 1;
    TilingId tiling = TilingId::Square;

    /// The only way from numbers that a user or a file gave to a size.
    static Result<Size> checked(std::int64_t width, std::int64_t height, std::int64_t levels = 1,
                                TilingId tiling = TilingId::Square);
    static Result<Size> ofRings(std::int64_t rings, std::int64_t levels = 1);

    bool isSquare() const { return tiling == TilingId::Square; }
    bool isRound() const { return tiling == TilingId::Round; }
    bool isTriangular() const { return tiling == TilingId::Triangle; }
    int rings() const { return height - 1; }
    Size withLevels(int count) const { return {width, height, count, tiling}; }

    int cellCount() const { return width * height * levels; }
    int rowCount() const { return height * levels; }
    Area area() const { return {0, 0, width, height}; }
    bool contains(Cell cell) const { return area().contains(cell) && cell.z >= 0 && cell.z < levels; }
    int rowOf(Cell cell) const { return cell.z * height + cell.y; }
    CellIndex indexOf(Cell cell) const { return rowOf(cell) * width + cell.x; }
    Cell cellAt(CellIndex index) const
    {
        const int row = index / width;
        return levels == 1 ? Cell{index % width, row, 0} : Cell{index % width, row % height, row / height};
    }

    // These ask the tiling, unless it is square.
    /// Within the maze, and not one of the columns that a ring skips.
    bool hasCell(Cell cell) const { return contains(cell) && (isSquare() || hasTiledCell(cell)); }
    /// Clockwise.
    std::span<const Direction> sidesOf(Cell cell) const
    {
        return isSquare() ? std::span<const Direction>(sideDirections) : tiledSidesOf(cell);
    }
    Cell neighbour(Cell cell, Direction direction) const
    {
        return isSquare() || direction >= Up ? mazewright::neighbour(cell, direction) : tiledNeighbour(cell, direction);
    }
    Edge edgeOf(Cell cell, Direction side) const
    {
        return storesWall(side) ? Edge{cell, side} : Edge{neighbour(cell, side), opposite(side)};
    }
    Cell beyond(Edge edge) const { return neighbour(edge.cell, edge.side); }
    /// The smallest area with both cells, in all their width.
    Area spanning(Cell a, Cell b) const;
    /// The side of `from` at which `to` lies, or Nowhere.
    Direction sideTowards(Cell from, Cell to) const;
    Point centreOf(Cell cell) const { return isSquare() ? mazewright::centreOf(cell) : tiledCentreOf(cell); }
    /// It may lie outside.
    Cell cellUnder(Point point, int level = 0) const;
    /// The lower right corner of the drawing, whose upper left one is at 0.
    Point extent() const;

    bool operator==(const Size&) const = default;

private:
    bool hasTiledCell(Cell cell) const;
    std::span<const Direction> tiledSidesOf(Cell cell) const;
    Cell tiledNeighbour(Cell cell, Direction side) const;
    Point tiledCentreOf(Cell cell) const;
};

/// The same area on each of a range of levels.
struct Site
{
    Area area;
    int firstLevel = 0;
    int endLevel = 1;

    static Site wholeOf(Size size) { return {size.area(), 0, size.levels}; }
    bool contains(Cell cell) const { return area.contains(cell) && cell.z >= firstLevel && cell.z < endLevel; }
    bool operator==(const Site&) const = default;
};

template <class Visit>
void forEachCell(Area area, int level, Visit visit)
{
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x)
            visit(Cell{x, y, level});
    }
}

template <class Visit>
void forEachCell(Size size, Visit visit)
{
    for (int z = 0; z < size.levels; ++z)
        forEachCell(size.area(), z, visit);
}

/// "(3, 7)", with the level if it is not the first.
std::string textOf(Cell cell);
/// "20 × 16", with the levels if there are several.
std::string textOf(Size size);

} // namespace mazewright
