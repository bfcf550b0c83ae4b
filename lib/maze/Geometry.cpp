#include "maze/Geometry.h"

#include "maze/tilings/Tiling.h"

namespace mazewright {

template <>
std::span<const Choice<Direction>> choices()
{
    static const std::vector<Choice<Direction>> table{{East, "east", {}},
                                                      {South, "south", {}},
                                                      {West, "west", {}},
                                                      {North, "north", {}},
                                                      {SouthEast, "south-east", {}},
                                                      {SouthWest, "south-west", {}},
                                                      {NorthWest, "north-west", {}},
                                                      {NorthEast, "north-east", {}},
                                                      {Up, "up", {}},
                                                      {Down, "down", {}}};
    return table;
}

Area Area::intersected(Area other) const
{
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
}

Area Area::united(Area other) const
{
    if (isEmpty() || other.isEmpty())
        return isEmpty() ? other : *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
}

Result<Size> Size::checked(std::int64_t width, std::int64_t height, std::int64_t levels, TilingId tiling)
{
    if (width < 1 || height < 1 || width > maxSide || height > maxSide)
        return Error{Phrase("Maze", "A maze has from 1 to %1 cells a side.").arg(maxSide)};
    if (levels < 1 || levels > maxLevels)
        return Error{Phrase("Maze", "A maze has from 1 to %1 levels.").arg(maxLevels)};
    if (width * height * levels > maxCells)
        return Error{Phrase("Maze", "A maze has at most %1 cells in all.").arg(maxCells)};
    const Size size{int(width), int(height), int(levels), tiling};
    if (const Phrase fault = tilingOf(size).faultOf(size); !fault.isEmpty())
        return Error{fault};
    return size;
}

Result<Size> Size::ofRings(std::int64_t rings, std::int64_t levels)
{
    if (rings < 1 || rings > maxRings)
        return Error{Phrase("Maze", "A round maze has from 1 to %1 rings.").arg(maxRings)};
    return checked(cellsInRing(int(rings)), rings + 1, levels, TilingId::Round);
}

bool Size::hasTiledCell(Cell cell) const
{
    return (cell.x & (tilingOf(*this).strideOf(*this, cell.y) - 1)) == 0;
}

std::span<const Direction> Size::tiledSidesOf(Cell cell) const
{
    return tilingOf(*this).sidesOf(*this, cell);
}

Cell Size::tiledNeighbour(Cell cell, Direction side) const
{
    return tilingOf(*this).neighbour(*this, cell, side);
}

Area Size::spanning(Cell a, Cell b) const
{
    const auto areaOf = [this](Cell cell) {
        return Area{cell.x, cell.y, cell.x + tilingOf(*this).strideOf(*this, cell.y), cell.y + 1};
    };
    return areaOf(a).united(areaOf(b));
}

Direction Size::sideTowards(Cell from, Cell to) const
{
    for (const Direction side : sidesOf(from)) {
        if (neighbour(from, side) == to)
            return side;
    }
    return Nowhere;
}

Point Size::tiledCentreOf(Cell cell) const
{
    return tilingOf(*this).centreOf(*this, cell);
}

Cell Size::cellUnder(Point point, int level) const
{
    const Cell cell = tilingOf(*this).cellUnder(*this, point);
    return {cell.x, cell.y, level};
}

Point Size::extent() const
{
    return tilingOf(*this).extent(*this);
}

std::string textOf(Cell cell)
{
    using std::to_string;
    return '(' + to_string(cell.x) + ", " + to_string(cell.y) + (cell.z ? ", " + to_string(cell.z) : "") + ')';
}

std::string textOf(Size size)
{
    using std::to_string;
    return to_string(size.width) + " × " + to_string(size.height) +
           (size.levels > 1 ? " × " + to_string(size.levels) : "");
}

} // namespace mazewright
