#include "render/ground/ShadePyramid.h"

#include "maze/tilings/Tiling.h"
#include "render/ground/CellColours.h"

#include <numeric>

namespace mazewright {
namespace {

int squaresAcross(int cells, int tier)
{
    return ((cells - 1) >> tier) + 1;
}

void halve(std::span<const std::uint8_t> upper, std::span<const std::uint8_t> lower, std::vector<std::uint8_t>& half)
{
    static constexpr std::array<std::uint8_t, Size::maxSide> zeros{};
    if (upper.empty())
        upper = std::span(zeros).first(lower.size());
    if (lower.empty())
        lower = std::span(zeros).first(upper.size());
    const std::size_t pairs = upper.size() / 2;
    half.resize(upper.size() - pairs);
    const std::uint8_t* a = upper.data();
    const std::uint8_t* b = lower.data();
    std::uint8_t* out = half.data();
    for (std::size_t x = 0; x < pairs; ++x)
        out[x] = std::uint8_t(std::uint16_t(a[2 * x] + a[2 * x + 1] + b[2 * x] + b[2 * x + 1] + 2) >> 2);
    if (half.size() > pairs)
        half.back() = std::uint8_t((upper.back() + lower.back()) / 2);
}

} // namespace

void ShadePyramid::invalidate(Area area)
{
    area = area.intersected(m_size.area());
    for (int tier = firstKeptTier; !area.isEmpty() && tier < std::ssize(m_tiers); ++tier) {
        for (int y = area.top >> tier; y <= (area.bottom - 1) >> tier; ++y)
            m_tiers[tier][y][Ink].clear();
    }
}

const ShadePyramid::Row& ShadePyramid::row(const Maze& maze, int level, int tier, int y)
{
    if (maze.size() != m_size || level != m_level) {
        m_size = maze.size();
        m_level = level;
        m_tiers.assign(firstKeptTier, {});
    }
    while (std::ssize(m_tiers) <= tier)
        m_tiers.emplace_back(squaresAcross(m_size.height, int(m_tiers.size())));
    return fetch(maze, tier, y);
}

const ShadePyramid::Row& ShadePyramid::fetch(const Maze& maze, int tier, int y)
{
    Row& row = tier < firstKeptTier ? m_scratch[tier][y & 1] : m_tiers[tier][y];
    if (tier == 0)
        shadeCells(maze, y, row);
    else if (tier < firstKeptTier || row[Ink].empty())
        build(maze, tier, y, row);
    return row;
}

void ShadePyramid::build(const Maze& maze, int tier, int y, Row& row)
{
    const Row& upper = fetch(maze, tier - 1, 2 * y);
    const Row& lower = 2 * y + 1 < squaresAcross(m_size.height, tier - 1) ? fetch(maze, tier - 1, 2 * y + 1) : upper;
    for (int channel = 0; channel < ChannelCount; ++channel)
        halve(upper[channel], lower[channel], row[channel]);
}

void ShadePyramid::shadeCells(const Maze& maze, int y, Row& row) const
{
    const int stride = tilingOf(m_size).strideOf(m_size, y);
    const auto shade = [&](const Plane& plane, Channel channel, std::uint8_t bits, auto shareOf) {
        const std::uint8_t* cells = plane.row(m_size.rowOf({0, y, m_level}));
        if (stride > 1) {
            // The columns that a ring skips look like the cell that spans them.
            std::uint8_t any = channel == Ink;
            for (int x = 0; x < m_size.width; x += stride)
                any |= cells[x] & bits;
            row[channel].resize(any ? m_size.width : 0);
            for (int x = 0; any && x < m_size.width; x += stride)
                std::fill_n(&row[channel][x], stride, shareOf(cells[x]));
            return;
        }
        const bool isNeeded =
            channel == Ink ||
            (std::accumulate(cells, cells + m_size.width, std::uint8_t(0), std::bit_or<std::uint8_t>()) & bits);
        row[channel].resize(isNeeded ? m_size.width : 0);
        std::transform(cells, cells + row[channel].size(), row[channel].begin(), shareOf);
    };
    shade(maze.flagPlane(), Ink, 0xff, [](std::uint8_t cell) {
        return std::uint8_t((cell & Block ? 220 : 0) | ((cell & WallNorth ? 70 : 0) + (cell & WallWest ? 70 : 0) +
                                                        (cell & WallNorthEast ? 20 : 0)));
    });
    shade(maze.flagPlane(), Outside, Masked, [](std::uint8_t cell) { return std::uint8_t(cell & Masked ? 255 : 0); });
    shade(maze.terrainPlane(), Rough, 0xff, [](std::uint8_t weight) { return CellColours::roughness(weight); });
}

} // namespace mazewright
