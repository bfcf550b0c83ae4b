// The colour with which each cell is filled: its ground, and over that its state in a search.
#pragma once

#include "render/Sheet.h"

namespace mazewright {

class CellColours
{
public:
    explicit CellColours(const Sheet& sheet);

    /// How strongly a weight less one tints the floor, out of 256. The first few weights are the easiest to tell apart.
    static std::uint8_t roughness(std::uint8_t terrain)
    {
        return terrain ? std::min(terrain, std::uint8_t(9)) * 13 + 50 + terrain / 4 : 0;
    }

    /// Colours of a run of cells, which lie within the maze.
    void fill(Cell first, std::span<QRgb> colours) const;
    /// Lays the search over the colours of every `stride`th cell from `first`.
    void tint(Cell first, int stride, std::span<QRgb> colours) const;

private:
    const Sheet& m_sheet;
    std::array<QRgb, 64> m_byFlags{};
    std::array<QRgb, 256> m_byTerrain{};
};

} // namespace mazewright
