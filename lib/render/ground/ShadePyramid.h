// Averages over squares of 2^n cells, from which a distant maze is drawn without shimmer. Rows are worked out when
// they are first asked for, and again only where an edit lands.
#pragma once

#include "maze/Maze.h"

namespace mazewright {

class ShadePyramid
{
public:
    /// Finer tiers would take more memory than the maze, and are quick to make.
    static constexpr int firstKeptTier = 2;

    /// The share of each square, out of 255, that is...
    enum Channel {
        Ink,     ///< wall or block,
        Rough,   ///< tinted by terrain,
        Outside, ///< masked.
        ChannelCount
    };
    /// A channel other than the ink is empty where it would be all zeros, as it is in most mazes.
    using Row = std::array<std::vector<std::uint8_t>, ChannelCount>;

    void invalidate(Area area);
    /// Row `y` of the squares of 2^tier cells. Valid until the next call.
    const Row& row(const Maze& maze, int level, int tier, int y);

private:
    void shadeCells(const Maze& maze, int y, Row& row) const;
    void build(const Maze& maze, int tier, int y, Row& row);
    const Row& fetch(const Maze& maze, int tier, int y);

    Size m_size{0, 0, 0};
    int m_level = 0;
    std::vector<std::vector<Row>> m_tiers; ///< A row without ink is out of date.
    std::array<std::array<Row, 2>, firstKeptTier> m_scratch;
};

} // namespace mazewright
