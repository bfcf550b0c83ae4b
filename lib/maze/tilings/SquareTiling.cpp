// Squares. Code that is written for them alone need not ask here.
#include "maze/tilings/Tiling.h"

#include <numbers>

namespace mazewright {

namespace {

class SquareTiling final : public RegularTiling<SquareTiling>
{
public:
    std::span<const Direction> sidesOf(Size, Cell) const override { return sideDirections; }
    Cell neighbour(Size, Cell cell, Direction side) const override { return mazewright::neighbour(cell, side); }
    int movesBetween(Size, Cell a, Cell b) const override { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

    Point extent(Size size) const override { return {double(size.width), double(size.height)}; }
    Point centreOf(Size, Cell cell) const override { return mazewright::centreOf(cell); }
    Curve curveOf(Size, Cell cell, Direction side) const override
    {
        static constexpr std::array<Point, 5> corners{{{1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}}};
        const Point origin{double(cell.x), double(cell.y)};
        return {origin + corners[side], origin + corners[side + 1]};
    }
    Cell cellUnder(Size, Point point) const override { return {floorOf(point.x), floorOf(point.y)}; }
    double turnAngle() const override { return std::numbers::pi / 2; }
};

} // namespace

const Tiling& squareTiling()
{
    static const SquareTiling tiling;
    return tiling;
}

} // namespace mazewright
