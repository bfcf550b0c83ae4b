// The colour with which each cell is filled: its ground, its state in a search, and over both its terrain.
#pragma once

#include "render/RenderRequest.h"

namespace mazewright {

/// For each of a run of cells, a bit for each search of a difference that has examined it.
std::vector<std::uint8_t> examinedBy(const RenderRequest& request, Cell first, int stride, int count);

/// The colour of an entry of the solver's legend.
QRgb searchColour(const Colours& colours, const SolverInfo& solver, int state);

class CellColours
{
public:
    explicit CellColours(const RenderRequest& request);

    /// How strongly a weight less one tints the floor, out of 256. The first few weights are the easiest to tell apart.
    static std::uint8_t roughness(std::uint8_t terrain)
    {
        return terrain ? std::min(terrain, std::uint8_t(9)) * 13 + 50 + terrain / 4 : 0;
    }

    /// Colours of every `stride`th cell from `first`, which lie within the maze.
    void fill(Cell first, std::span<QRgb> colours, int stride = 1) const;
    /// Lays shading and search over the colours of every `stride`th cell from `first`.
    void tint(Cell first, int stride, std::span<QRgb> colours) const;

private:
    void tintDifference(Cell first, int stride, std::span<QRgb> colours) const;

    const RenderRequest& m_request;
    std::array<QRgb, 256> m_byFlags{};
    std::array<QRgb, 256> m_byShade{};
};

} // namespace mazewright
