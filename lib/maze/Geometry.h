// Places in a maze and how they neighbour one another. x runs right, y down and z up, all from 0.
#pragma once

#include "base/Result.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>
#include <cstdint>
#include <string>
#include <tuple>

namespace mazewright {

/// Also the order in which solvers try moves.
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

constexpr std::array<Direction, 4> sideDirections{East, South, West, North};
/// The ways in which a passage can lead.
constexpr std::array<Direction, 6> passageDirections{East, South, West, North, Up, Down};

constexpr bool isDiagonal(Direction direction)
{
    return direction >= SouthEast && direction <= NorthEast;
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

constexpr Cell neighbour(Cell cell, Direction direction)
{
    const Cell step = directionSteps[direction];
    return {cell.x + step.x, cell.y + step.y, cell.z + step.z};
}

/// The place of a wall: the north or west side of `cell`, which lies outside the maze for the far borders.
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

/// A position within a level, in cells; a cell's centre is at +0.5.
struct Point
{
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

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

struct Size
{
    static constexpr int maxSide = 16384;
    static constexpr int maxLevels = 64;
    static constexpr int maxCells = 1 << 28;

    int width = 1;
    int height = 1;
    int levels = 1;

    /// The only way from numbers that a user or a file gave to a size.
    static Result<Size> checked(std::int64_t width, std::int64_t height, std::int64_t levels = 1);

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

    bool operator==(const Size&) const = default;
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
