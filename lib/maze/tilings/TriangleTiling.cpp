// Equilateral triangles that point up and down in turn. The first one points up.
#include "maze/tilings/Tiling.h"

#include <numbers>

namespace mazewright {

namespace {

constexpr double halfBase = std::numbers::sqrt3 / 2;
constexpr double triangleHeight = 1.5;

constexpr bool pointsUp(Cell cell)
{
    return ((cell.x + cell.y) & 1) == 0;
}

class TriangleTiling final : public RegularTiling<TriangleTiling>
{
public:
    Phrase faultOf(Size size) const override
    {
        return size.width < 2 ? Phrase("Tilings", "A maze of triangles is at least 2 cells wide.") : Phrase();
    }

    int periodOf(Size, int) const override { return 2; }

    std::span<const Direction> sidesOf(Size, Cell cell) const override
    {
        static constexpr std::array up{NorthEast, South, NorthWest};
        static constexpr std::array down{North, SouthEast, SouthWest};
        return pointsUp(cell) ? up : down;
    }

    Cell neighbour(Size, Cell cell, Direction side) const override
    {
        const Cell step = directionSteps[side];
        return {cell.x + step.x, cell.y + (step.x == 0 ? step.y : 0), cell.z};
    }

    int movesBetween(Size, Cell a, Cell b) const override
    {
        // Each move crosses one line of one of the three families.
        const auto rising = [](Cell cell) { return (cell.x + cell.y) >> 1; };
        const auto falling = [](Cell cell) { return (cell.x - cell.y + 1) >> 1; };
        return std::abs(a.y - b.y) + std::abs(rising(a) - rising(b)) + std::abs(falling(a) - falling(b));
    }

    Point extent(Size size) const override { return {(size.width + 1) * halfBase, size.height * triangleHeight}; }

    Point centreOf(Size, Cell cell) const override
    {
        return {(cell.x + 1) * halfBase, cell.y * triangleHeight + (pointsUp(cell) ? 1 : 0.5)};
    }

    Curve curveOf(Size, Cell cell, Direction side) const override
    {
        // By Direction, in half bases and rows.
        static constexpr std::array<std::array<Cell, 2>, 8> ends{{{},
                                                                  {{{2, 1}, {0, 1}}},
                                                                  {},
                                                                  {{{0, 0}, {2, 0}}},
                                                                  {{{2, 0}, {1, 1}}},
                                                                  {{{1, 1}, {0, 0}}},
                                                                  {{{0, 1}, {1, 0}}},
                                                                  {{{1, 0}, {2, 1}}}}};
        const auto at = [cell](Cell corner) {
            return Point{(cell.x + corner.x) * halfBase, (cell.y + corner.y) * triangleHeight};
        };
        return {at(ends[side][0]), at(ends[side][1])};
    }

    Cell cellUnder(Size, Point point) const override
    {
        const double across = point.x / halfBase;
        const double down = point.y / triangleHeight;
        const Cell right{floorOf(across), floorOf(down)};
        const double depth = down - right.y;
        const bool isLeftOfIt = across - right.x < (pointsUp(right) ? 1 - depth : depth);
        return {right.x - int(isLeftOfIt), right.y};
    }

    double turnAngle() const override { return std::numbers::pi / 3; }
};

} // namespace

const Tiling& triangleTiling()
{
    static const TriangleTiling tiling;
    return tiling;
}

} // namespace mazewright
