// How cells neighbour one another, and where they are drawn. A tiling goes on beyond the maze's border.
//
// Each side of a cell has a Direction, and its neighbour calls that side by the opposite one. No two sides that begin
// at one post, going clockwise round their cells, have the same. Posts, walls and hot loops are all derived from that.
#pragma once

#include "maze/tilings/Curve.h"

#include <vector>

namespace mazewright {

class Tiling
{
public:
    virtual ~Tiling() = default;

    /// Why there is no maze of that size, or empty.
    virtual Phrase faultOf(Size) const { return {}; }
    /// The columns from one cell of a row to the next, which is a power of two.
    virtual int strideOf(Size, int /*row*/) const { return 1; }
    /// After how many cells of a row their sides repeat: 1 or 2.
    virtual int periodOf(Size, int /*row*/) const { return 1; }
    /// Whether every second row lies half a cell further right.
    virtual bool hasOffsetRows() const { return false; }
    /// Clockwise.
    virtual std::span<const Direction> sidesOf(Size size, Cell cell) const = 0;
    virtual Cell neighbour(Size size, Cell cell, Direction side) const = 0;
    /// The fewest side moves between two cells of a field with no walls and no border.
    virtual int movesBetween(Size size, Cell a, Cell b) const = 0;

    virtual Point extent(Size size) const = 0;
    virtual Point centreOf(Size size, Cell cell) const = 0;
    /// Clockwise round the cell.
    virtual Curve curveOf(Size size, Cell cell, Direction side) const = 0;
    /// How a path goes from one cell's centre to the next.
    virtual Curve trackOf(Size size, Cell from, Cell to) const { return {centreOf(size, from), centreOf(size, to)}; }
    virtual Cell cellUnder(Size size, Point point) const = 0;
    /// cellUnder() for points at equal steps to the right, which may be a hair off.
    virtual void cellsUnder(Size size, Point first, double step, std::span<Cell> cells) const = 0;
    /// At least the cells that the box touches, none of them twice. They may reach beyond the maze.
    virtual std::vector<Area> areasIn(Size size, Point low, Point high) const = 0;

    /// The smallest turn that keeps it as it is, in radians.
    virtual double turnAngle() const = 0;
    /// The motion of that kind which lays cells on cells, and takes `from` as near to `to` as it can.
    virtual Isometry symmetry(const Isometry& kind, Size fromSize, Cell from, Size toSize, Cell to) const;
    /// Whether the goal belongs in the first cell and the start in the last, and not the other way round.
    virtual bool endsInFirstCell() const { return false; }
};

/// Lets the loop of cellsUnder() inline the tiling's own function.
template <class Derived>
class RegularTiling : public Tiling
{
public:
    void cellsUnder(Size size, Point first, double step, std::span<Cell> cells) const final
    {
        for (std::size_t at = 0; at < cells.size(); ++at)
            cells[at] =
                static_cast<const Derived*>(this)->Derived::cellUnder(size, {first.x + step * double(at), first.y});
    }

    std::vector<Area> areasIn(Size size, Point low, Point high) const final
    {
        return {Area::spanning(cellUnder(size, low), cellUnder(size, high)).grown(size.isSquare() ? 0 : 2)};
    }

private:
    friend Derived;
    RegularTiling() = default;
};

/// std::floor() is a call into a library on any x86-64 without SSE 4.
constexpr int floorOf(double value)
{
    const int whole = int(value);
    return whole - int(value < whole);
}

const Tiling& tilingOf(Size size);
/// In a round maze that has the ring.
int cellsInRing(int ring);

// Each has a file of its own.
using DescribeTiling = const Tiling&();
DescribeTiling squareTiling, hexagonTiling, triangleTiling, roundTiling;

} // namespace mazewright
