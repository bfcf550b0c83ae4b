// The nodes and sight lines of an any-angle search, in the order in which it found them.
#pragma once

#include "maze/Geometry.h"

#include <limits>
#include <span>
#include <vector>

namespace mazewright {

/// A member of a search's frontier.
struct Waiting
{
    Cell cell;
    double cost;
    double estimate;
    std::uint32_t turn; ///< Lower is sooner.
};

/// Those whose turn never comes go by their keys.
void sortByTurn(std::vector<Waiting>& waiting, bool keysCountCost = true);

struct SightLog
{
    struct Node
    {
        float x;
        float y;
        std::uint32_t examinedAt = std::numeric_limits<std::uint32_t>::max(); ///< A tick.

        Point point() const { return {x, y}; }
    };
    /// `from` was being examined, and had the shortest way to `to` so far.
    struct Line
    {
        std::int32_t from;
        std::int32_t to;
    };

    std::vector<Node> nodes = {}; ///< The start is the first.
    std::vector<Line> lines = {};
    int level = 0;

    std::span<const Line> linesUntil(std::int64_t tick) const;
    /// After each tick from 0 on; empty if nothing was logged.
    std::vector<std::int64_t> frontierSizes(std::int64_t ticks) const;
    std::vector<Waiting> frontier(std::int64_t tick) const;
};

} // namespace mazewright
