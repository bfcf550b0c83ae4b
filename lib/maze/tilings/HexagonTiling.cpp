// Hexagons with a corner on top, in rows of which every second is half a cell further right.
#include "maze/tilings/Tiling.h"

#include <numbers>

namespace mazewright {

namespace {

constexpr double hexagonRadius = std::numbers::inv_sqrt3;
constexpr double hexagonPitch = 1.5 * hexagonRadius;

class HexagonTiling final : public RegularTiling<HexagonTiling>
{
public:
    bool hasOffsetRows() const override { return true; }

    std::span<const Direction> sidesOf(Size, Cell) const override
    {
        static constexpr std::array sides{East, SouthEast, SouthWest, West, NorthWest, NorthEast};
        return sides;
    }

    Cell neighbour(Size, Cell cell, Direction side) const override
    {
        const Cell step = directionSteps[side];
        const int dx = step.y == 0 ? step.x : (cell.y & 1) - int(step.x < 0);
        return {cell.x + dx, cell.y + step.y, cell.z};
    }

    int movesBetween(Size, Cell a, Cell b) const override
    {
        // Along a row and along a slant.
        const int along = (a.x - (a.y >> 1)) - (b.x - (b.y >> 1));
        const int down = a.y - b.y;
        return (std::abs(along) + std::abs(down) + std::abs(along + down)) / 2;
    }

    Point extent(Size size) const override
    {
        return {size.width + (size.height > 1 ? 0.5 : 0), (size.height - 1) * hexagonPitch + 2 * hexagonRadius};
    }

    Point centreOf(Size, Cell cell) const override
    {
        return {cell.x + 0.5 + 0.5 * (cell.y & 1), hexagonRadius + cell.y * hexagonPitch};
    }

    Curve curveOf(Size, Cell cell, Direction side) const override
    {
        // In half cells across and half radii down, so that the cells at a post agree on it to the last bit.
        static constexpr std::array<Cell, 7> corners{{{2, 1}, {2, 3}, {1, 4}, {0, 3}, {0, 1}, {1, 0}, {2, 1}}};
        static constexpr std::array<int, 8> firstCorner{0, 0, 3, 0, 1, 2, 4, 5};
        const auto at = [cell](Cell corner) {
            return Point{0.5 * (2 * cell.x + (cell.y & 1) + corner.x), hexagonRadius / 2 * (3 * cell.y + corner.y)};
        };
        return {at(corners[firstCorner[side]]), at(corners[firstCorner[side] + 1])};
    }

    Cell cellUnder(Size, Point point) const override
    {
        const int row = floorOf(point.y / hexagonPitch);
        const double along = point.x - 0.5 * (row & 1);
        const int column = floorOf(along);
        // Beside its tip, the point is in the row above.
        const double offCentre = along - column - 0.5;
        const bool isAbove = point.y - row * hexagonPitch < std::abs(offCentre) * hexagonRadius;
        return {column + int(isAbove) * ((row & 1) - int(offCentre < 0)), row - int(isAbove)};
    }

    double turnAngle() const override { return std::numbers::pi / 3; }
};

} // namespace

const Tiling& hexagonTiling()
{
    static const HexagonTiling tiling;
    return tiling;
}

} // namespace mazewright
