// Rings about a centre. Row 0 is the centre, and columns run anticlockwise from the top, so that at the bottom of the
// drawing east is to the right and south is outward. A ring has twice the cells of the last whenever they would
// otherwise be wider than 1.65; of the two that then lie outside one cell, the second is to its south-east.
#include "maze/tilings/Tiling.h"

#include <bit>
#include <numbers>

namespace mazewright {

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double centreRadius = 0.6;
/// Of the centre, towards each cell of the first ring.
constexpr std::array centreSides{South, SouthWest, SouthEast, NorthEast};
/// 2π / 1.65, in thousandths. Whole numbers give the same rings on every machine.
constexpr std::int64_t cellsPerRadius = 3808;

/// The outermost ring that has no more cells than two to that power.
constexpr auto lastRingByPower = [] {
    std::array<int, 16> rings{};
    for (std::size_t power = 2; power < rings.size(); ++power)
        rings[power] = std::max(1, int(((std::int64_t(10'000) << power) / cellsPerRadius - 1) / 10));
    return rings;
}();

/// Anticlockwise from the top, from 0 to 1. It is off by less than a hundredth of the narrowest cell.
float roughTurnOf(float x, float y)
{
    const float across = std::abs(x);
    const float down = std::abs(y);
    const float slope = std::min(across, down) / (std::max(across, down) + 1e-9F);
    const float square = slope * slope;
    float turn =
        slope *
        (0.15915132F +
         square * (-0.05293867F +
                   square * (0.03080340F + square * (-0.01853087F + square * (0.00838004F - square * 0.00186549F)))));
    turn = across > down ? 0.25F - turn : turn;
    turn = y > 0 ? 0.5F - turn : turn;
    return x > 0 ? 1 - turn : turn;
}

class RoundTiling final : public Tiling
{
public:
    Phrase faultOf(Size size) const override
    {
        const bool isSound =
            size.height >= 2 && size.rings() <= Size::maxRings && size.width == cellsInRing(size.rings());
        return isSound ? Phrase() : Phrase("Tilings", "This width does not go with this number of rings.");
    }

    int strideOf(Size size, int row) const override
    {
        return row >= size.rings() ? 1 : size.width >> std::countr_zero(unsigned(cellsInRing(row)));
    }

    int periodOf(Size size, int row) const override { return doublesAfter(size, row - 1) ? 2 : 1; }

    std::span<const Direction> sidesOf(Size size, Cell cell) const override
    {
        static constexpr std::array centre{NorthEast, SouthEast, SouthWest, South};
        static constexpr auto ring = [] {
            std::array<std::array<Direction, 5>, 8> byInward{};
            for (int inward = 0; inward < 8; ++inward)
                byInward[inward] = {South, West, Direction(inward), East, SouthEast};
            return byInward;
        }();
        if (cell.y <= 0)
            return centre;
        return std::span(ring[inwardSideOf(size, cell)]).first(doublesAfter(size, cell.y) ? 5 : 4);
    }

    Cell neighbour(Size size, Cell cell, Direction side) const override
    {
        const int stride = strideOf(size, cell.y);
        if (cell.y <= 0)
            return {quarterOf(side) * size.width / 4, 1, cell.z};
        if (side == East || side == West)
            return {(cell.x + (side == East ? stride : -stride)) & (size.width - 1), cell.y, cell.z};
        if (side == South || side == SouthEast)
            return {cell.x + (side == South ? 0 : stride / 2), cell.y + 1, cell.z};
        return {cell.x & -strideOf(size, cell.y - 1), cell.y - 1, cell.z};
    }

    int movesBetween(Size size, Cell a, Cell b) const override
    {
        // A best way goes in, round and out again, and it pays to go further in only to where the cells are fewer.
        int fewest = a.y + b.y;
        int ring = std::min(a.y, b.y);
        for (int power = std::countr_zero(unsigned(cellsInRing(ring))); ring > 0 && a.y + b.y - 2 * ring < fewest;
             ring = lastRingByPower[--power]) {
            const int shift = std::countr_zero(unsigned(size.width)) - power;
            const int apart = std::abs((a.x >> shift) - (b.x >> shift));
            fewest = std::min(fewest, a.y + b.y - 2 * ring + std::min(apart, (1 << power) - apart));
        }
        return fewest;
    }

    Point extent(Size size) const override { return 2 * middleOf(size); }

    Point centreOf(Size size, Cell cell) const override
    {
        return cell.y <= 0 ? middleOf(size)
                           : pointAt(size, cell.x + strideOf(size, cell.y) / 2.0, innerRadiusOf(cell.y) + 0.5);
    }

    Curve curveOf(Size size, Cell cell, Direction side) const override
    {
        const double stride = strideOf(size, cell.y);
        const double inner = innerRadiusOf(cell.y);
        if (cell.y <= 0)
            return arc(size, (quarterOf(side) + 1) * stride / 4, quarterOf(side) * stride / 4, centreRadius);
        const double first = cell.x;
        const double end = first + stride;
        const double outer = innerRadiusOf(cell.y + 1);
        switch (side) {
        case East:
            return {pointAt(size, end, inner), pointAt(size, end, outer)};
        case West:
            return {pointAt(size, first, outer), pointAt(size, first, inner)};
        case SouthEast:
            return arc(size, end, first + stride / 2, outer);
        case South:
            return arc(size, doublesAfter(size, cell.y) ? first + stride / 2 : end, first, outer);
        default:
            return arc(size, first, end, inner);
        }
    }

    Curve trackOf(Size size, Cell from, Cell to) const override
    {
        if (from.y != to.y || from.y == 0)
            return Tiling::trackOf(size, from, to);
        const double stride = strideOf(size, from.y);
        const double column = from.x + stride / 2;
        return arc(size, column, neighbour(size, from, East).x == to.x ? column + stride : column - stride,
                   innerRadiusOf(from.y) + 0.5);
    }

    Cell cellUnder(Size size, Point point) const override
    {
        const Point ray = point - middleOf(size);
        const int ring = ringAt(std::sqrt(dot(ray, ray)));
        return {floorOf(columnAt(size, ray)) & (size.width - 1) & -strideOf(size, ring), ring};
    }

    void cellsUnder(Size size, Point first, double step, std::span<Cell> cells) const override
    {
        // Skipped columns are not taken back to their cell: whoever samples so fast has filled them in.
        const auto left = float(first.x - middleOf(size).x);
        const auto y = float(first.y - middleOf(size).y);
        const auto columns = float(size.width);
        for (int at = 0; at < std::ssize(cells); ++at) {
            const float x = left + float(step) * float(at);
            cells[at] = {int(roughTurnOf(x, y) * columns) & (size.width - 1),
                         int(std::sqrt(x * x + y * y) + float(1 - centreRadius))};
        }
    }

    std::vector<Area> areasIn(Size size, Point low, Point high) const override
    {
        // With room for the widest cell to reach in.
        low = low - middleOf(size) - Point{2, 2};
        high = high - middleOf(size) + Point{2, 2};
        const Point nearest{std::clamp(0.0, low.x, high.x), std::clamp(0.0, low.y, high.y)};
        const Point farthest{std::max(-low.x, high.x), std::max(-low.y, high.y)};
        Area rings{0, ringAt(distance({}, nearest)), size.width, ringAt(distance({}, farthest)) + 1};
        if (rings.top == 0)
            return {rings};

        const double middle = columnAt(size, 0.5 * (low + high));
        double least = 0;
        double most = 0;
        for (const Point corner : {low, high, Point{low.x, high.y}, Point{high.x, low.y}}) {
            const double offset = std::remainder(columnAt(size, corner) - middle, size.width);
            least = std::min(least, offset);
            most = std::max(most, offset);
        }
        const int left = floorOf(middle + least) & (size.width - 1);
        const int right = left + int(most - least) + 2;
        if (right <= size.width)
            return {{left, rings.top, right, rings.bottom}};
        return {{left, rings.top, size.width, rings.bottom},
                {0, rings.top, std::min(left, right - size.width), rings.bottom}};
    }

    double turnAngle() const override { return fullTurn / 4; }

    /// Everything turns about the centre, and a shift is a turn by whole cells of the ring that `from` is in.
    Isometry symmetry(const Isometry& kind, Size fromSize, Cell from, Size toSize, Cell to) const override
    {
        const int cells = cellsInRing(std::max(from.y, 1));
        const double turn = std::round((double(to.x) / toSize.width - double(from.x) / fromSize.width) * cells) / cells;
        return (kind.isShift() ? Isometry::rotation(-turn * fullTurn) : kind)
            .taking(middleOf(fromSize), middleOf(toSize));
    }

    bool endsInFirstCell() const override { return true; }

private:
    static double innerRadiusOf(int ring) { return ring - 1 + centreRadius; }
    static int ringAt(double radius) { return int(std::min(radius, double(Size::maxSide)) + 1 - centreRadius); }
    static Point middleOf(Size size) { return {innerRadiusOf(size.height), innerRadiusOf(size.height)}; }
    static int quarterOf(Direction side) { return int(std::ranges::find(centreSides, side) - centreSides.begin()) % 4; }
    static double columnAt(Size size, Point ray) { return std::atan2(-ray.x, -ray.y) / fullTurn * size.width; }

    static Point pointAt(Size size, double column, double radius)
    {
        // Every post and centre lies on a whole or a half column. A frame needs too many to work each one out.
        constexpr int rays = 2 * Size::maxSide;
        static const std::vector<Point> table = [] {
            std::vector<Point> points(rays);
            for (int ray = 0; ray < rays; ++ray)
                points[ray] = {std::sin(fullTurn * ray / rays), std::cos(fullTurn * ray / rays)};
            return points;
        }();
        return middleOf(size) -
               radius * table[int(column * (rays >> std::countr_zero(unsigned(size.width)))) & (rays - 1)];
    }

    static Curve arc(Size size, double from, double to, double radius)
    {
        return {pointAt(size, from, radius), pointAt(size, to, radius), middleOf(size),
                fullTurn * (from - to) / size.width};
    }

    bool doublesAfter(Size size, int ring) const { return strideOf(size, ring + 1) < strideOf(size, ring); }

    Direction inwardSideOf(Size size, Cell cell) const
    {
        if (cell.y == 1)
            return opposite(centreSides[(cell.x & (size.width - 1)) * 4 / size.width]);
        return cell.x & (strideOf(size, cell.y - 1) - 1) ? NorthWest : North;
    }
};

} // namespace

int cellsInRing(int ring)
{
    if (ring < 2)
        return ring < 1 ? 1 : 4;
    return int(std::bit_ceil(std::uint64_t(((10 * ring + 1) * cellsPerRadius + 9999) / 10'000)));
}

const Tiling& roundTiling()
{
    static const RoundTiling tiling;
    return tiling;
}

} // namespace mazewright
