// What hot loops take from a tiling: runs of cells whose neighbours all lie the same way, and tables of those ways.
#pragma once

#include "maze/tilings/Tiling.h"

namespace mazewright {

struct CellRun
{
    Cell first;
    int step; ///< In columns; a power of two.
    int count;

    /// Calls `visit` with each cell's distance from the first, in a loop that the compiler can vectorise.
    template <class Visit>
    void forEachOffset(Visit visit) const
    {
        const int cells = count;
        const int apart = step;
        if (apart == 1) {
            for (int offset = 0; offset < cells; ++offset)
                visit(offset);
            return;
        }
        for (int at = 0; at < cells; ++at)
            visit(at * apart);
    }

    /// The same, but if its cells are close together it takes the columns between them along, which is quicker. The
    /// second argument of `visit` is 0xff for a cell of the run, and otherwise 0.
    template <class Visit>
    void forEachColumn(Visit visit) const
    {
        constexpr int widestWorthIt = 8;
        if (step == 1 || step > widestWorthIt) {
            forEachOffset([=](int offset) { visit(offset, std::uint8_t(0xff)); });
            return;
        }
        // Counting in a byte lets the compiler handle more columns at once.
        const auto between = std::uint8_t(step - 1);
        std::uint8_t column = 0;
        for (int offset = 0, last = (count - 1) * step; offset <= last; ++offset, ++column)
            visit(offset, std::uint8_t(column & between ? 0 : 0xff));
    }
};

/// Visits each cell of one row from column `left` up to `right` in exactly one run. All cells of a run have the same
/// sides, with their neighbours at the same offsets, and either all of those at a side are in the maze or none.
template <class Visit>
void forEachRun(Size size, int y, int z, int left, int right, Visit visit)
{
    const int stride = tilingOf(size).strideOf(size, y);
    left = (left + stride - 1) & -stride;
    const int count = left < right ? (right - 1 - left) / stride + 1 : 0;
    // Two cells at either end may be near a border or a seam.
    constexpr int ends = 2;
    const int period = tilingOf(size).periodOf(size, y);
    for (int at = 0; at < count; ++at) {
        const bool isEnd = at < ends || at >= count - ends;
        visit(CellRun{
            {left + at * stride, y, z}, period * stride, isEnd ? 1 : (count - ends - at + period - 1) / period});
        if (at == ends + period - 1 && at < count - ends)
            at = count - ends - 1;
    }
}

template <class Visit>
void forEachRun(Size size, int y, int z, Visit visit)
{
    forEachRun(size, y, z, 0, size.width, visit);
}

/// Like forEachCell(), without the columns that a ring skips.
template <class Visit>
void forEachTile(Size size, Area area, int level, Visit visit)
{
    area = area.intersected(size.area());
    for (int y = area.top; y < area.bottom; ++y) {
        const int stride = tilingOf(size).strideOf(size, y);
        for (int x = (area.left + stride - 1) & -stride; x < area.right; x += stride)
            visit(Cell{x, y, level});
    }
}

/// On one level, masked ones too.
inline int tileCount(Size size)
{
    int count = 0;
    for (int y = 0; y < size.height; ++y)
        count += size.width / tilingOf(size).strideOf(size, y);
    return count;
}

/// On all levels.
inline std::int64_t totalTileCount(Size size)
{
    return std::int64_t(tileCount(size)) * size.levels;
}

/// For each of some directions, something such as the offset of the neighbour.
template <class Step>
struct Steps
{
    unsigned directions = 0; ///< A bit for each that has a step.
    std::array<Step, Nowhere + 1> of{};

    void set(Direction direction, Step step)
    {
        directions |= 1U << direction;
        of[direction] = step;
    }
    bool operator==(const Steps&) const = default;
};

/// The number of an entry that has all these steps, which is added or extended if there is none. An entry may thus have
/// steps that some of its users lack.
template <class Step>
int shareSteps(std::vector<Steps<Step>>& table, const Steps<Step>& steps)
{
    const auto agrees = [&](const Steps<Step>& entry) {
        bool isAlike = true;
        for (int direction = 0; direction <= Nowhere; ++direction)
            isAlike &=
                !((entry.directions & steps.directions) >> direction & 1) || entry.of[direction] == steps.of[direction];
        return isAlike;
    };
    // Rows are laid out in order, so the latest entries are the likeliest.
    const auto found = std::find_if(table.rbegin(), table.rend(), agrees);
    Steps<Step>& entry = found == table.rend() ? table.emplace_back() : *found;
    for (int direction = 0; direction <= Nowhere; ++direction) {
        if (steps.directions >> direction & 1)
            entry.set(Direction(direction), steps.of[direction]);
    }
    return int(&entry - table.data());
}

} // namespace mazewright
