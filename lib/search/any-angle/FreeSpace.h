// Where the centre of a square runner can be: one level, cut into horizontal slabs, each with its free intervals.
// Coordinates are whole numbers, so that a line through a corner is decided exactly.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"

namespace mazewright {

class FreeSpace
{
public:
    /// Units in a cell. The product of two coordinates still fits 63 bits.
    static constexpr int unit = 100'000;

    struct FixedPoint
    {
        std::int32_t x = 0;
        std::int32_t y = 0;

        static FixedPoint of(Point point)
        {
            return {std::int32_t(std::lround(point.x * unit)), std::int32_t(std::lround(point.y * unit))};
        }
        Point point() const { return {double(x) / unit, double(y) / unit}; }
        bool operator==(const FixedPoint&) const = default;
    };
    struct Interval
    {
        std::int32_t left;
        std::int32_t right;

        bool operator==(const Interval&) const = default;
    };
    struct Box
    {
        Point low;
        Point high;
    };

    FreeSpace(const Maze& maze, int level, double clearance, Progress& progress);
    /// The same with more obstacles, which are taken as already grown.
    FreeSpace without(std::span<const Box> boxes) const;

    int slabCount() const { return int(m_firsts.size()) - 1; }
    /// Of a slab, or of the end of the last one.
    std::int32_t top(int slab) const { return m_tops[slab]; }
    /// A slab's intervals are numbered from first(slab) up to first(slab + 1), from left to right.
    int first(int slab) const { return m_firsts[slab]; }
    const Interval& interval(int index) const { return m_intervals[index]; }
    int intervalCount() const { return int(m_intervals.size()); }
    /// The slab's first interval that does not end before `x`, or first(slab + 1).
    int intervalFrom(int slab, std::int32_t x) const;
    /// The interval of that slab which holds `x`, or -1.
    int intervalAt(int slab, std::int32_t x) const;
    /// The slab that lies from `y` on downwards (1) or upwards (-1); it may be out of range.
    int slabFrom(std::int32_t y, int direction) const;
    bool contains(Point point) const;

private:
    FreeSpace() = default;
    /// The intervals added since the last call reach down to `bottom`.
    void endSlab(std::int32_t bottom);

    std::vector<std::int32_t> m_tops;
    std::vector<int> m_firsts{0};
    std::vector<Interval> m_intervals;
};

} // namespace mazewright
