#include "maze/tilings/Tiling.h"

namespace mazewright {

namespace {

struct TilingRow
{
    Choice<TilingId> choice;
    const Tiling* tiling;
};

const std::vector<TilingRow>& tilingRows()
{
    static const std::vector<TilingRow> table{
        {{TilingId::Square, "square", Phrase("Tilings", "Squares")}, &squareTiling()},
        {{TilingId::Hexagon, "hexagon", Phrase("Tilings", "Hexagons")}, &hexagonTiling()},
        {{TilingId::Triangle, "triangle", Phrase("Tilings", "Triangles")}, &triangleTiling()},
        {{TilingId::Round, "round", Phrase("Tilings", "Rings")}, &roundTiling()},
    };
    return table;
}

} // namespace

template <>
std::span<const Choice<TilingId>> choices()
{
    static const std::vector<Choice<TilingId>> table = [] {
        std::vector<Choice<TilingId>> column;
        for (const TilingRow& row : tilingRows())
            column.push_back(row.choice);
        return column;
    }();
    return table;
}

const Tiling& tilingOf(Size size)
{
    return *tilingRows()[std::size_t(size.tiling)].tiling;
}

Isometry Tiling::symmetry(const Isometry& kind, Size fromSize, Cell from, Size toSize, Cell to) const
{
    // If corners do not land on corners, the cell there points the other way, and its neighbour will do.
    const Point centre = centreOf(fromSize, from);
    const Isometry direct = kind.taking(centre, centreOf(toSize, to));
    const Point corner = direct(curveOf(fromSize, from, sidesOf(fromSize, from).front()).from);
    const auto isAtCorner = [&](Direction side) { return distance(curveOf(toSize, to, side).from, corner) < 0.01; };
    return std::ranges::any_of(sidesOf(toSize, to), isAtCorner)
               ? direct
               : kind.taking(centre, centreOf(toSize, {to.x + 1, to.y}));
}

} // namespace mazewright
