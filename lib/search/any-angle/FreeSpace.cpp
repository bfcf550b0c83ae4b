#include "search/any-angle/FreeSpace.h"

namespace mazewright {
namespace {

// What a band of the maze has at each column.
constexpr std::uint8_t isFree = 1;
constexpr std::uint8_t joinsWest = 2;

void surveyCells(const std::uint8_t* cells, std::uint8_t* band, int width)
{
    band[0] = cells[0] & solidFlags ? 0 : isFree;
    for (int x = 1; x < width; ++x) {
        const bool isCut = isBarred(cells[x], cells[x - 1], WallWest);
        band[x] = (cells[x] & solidFlags ? 0 : isFree) | (isCut ? 0 : joinsWest);
    }
}

/// The band along the grid line between two rows of cells.
void surveyLine(const std::uint8_t* cells, const std::uint8_t* above, const std::uint8_t* below, std::uint8_t* band,
                int width)
{
    band[0] = cells[0] & WallNorth ? 0 : above[0] & below[0];
    for (int x = 1; x < width; ++x)
        band[x] = above[x] & below[x] &
                  (cells[x] & WallNorth       ? 0
                   : cells[x - 1] & WallNorth ? isFree
                                              : isFree | joinsWest);
}

} // namespace

FreeSpace::FreeSpace(const Maze& maze, int level, double clearance, Progress& progress)
{
    const Size size = maze.size();
    const auto margin = std::int32_t(std::lround(clearance * unit));
    std::vector<std::uint8_t> lastBand;
    const auto addBand = [&](const std::vector<std::uint8_t>& band, std::int32_t bottom) {
        if (band == lastBand) {
            m_tops.back() = bottom;
            return;
        }
        lastBand = band;
        for (int x = 0; x < size.width; ++x) {
            if (band[x] != isFree)
                continue;
            const int left = x;
            while (band[x + 1] & joinsWest)
                ++x;
            m_intervals.push_back({left * unit + margin, (x + 1) * unit - margin});
        }
        endSlab(bottom);
    };

    m_tops.push_back(margin);
    std::vector<std::uint8_t> above(size.width + 1);
    std::vector<std::uint8_t> below = above;
    std::vector<std::uint8_t> line = above;
    for (int y = 0; y < size.height; ++y) {
        progress.throwIfCancelled();
        const std::uint8_t* cells = maze.flagPlane().row(size.rowOf({0, y, level}));
        std::swap(above, below);
        surveyCells(cells, below.data(), size.width);
        if (y > 0) {
            surveyLine(cells, above.data(), below.data(), line.data(), size.width);
            addBand(line, y * unit + margin);
        }
        addBand(below, (y + 1) * unit - margin);
    }
}

void FreeSpace::endSlab(std::int32_t bottom)
{
    m_firsts.push_back(intervalCount());
    m_tops.push_back(bottom);
}

FreeSpace FreeSpace::without(std::span<const Box> boxes) const
{
    std::vector<std::pair<FixedPoint, FixedPoint>> holes;
    std::vector<std::int32_t> cuts = m_tops;
    for (const Box& box : boxes) {
        const auto& [low, high] = holes.emplace_back(FixedPoint::of(box.low), FixedPoint::of(box.high));
        for (const std::int32_t y : {low.y, high.y})
            cuts.push_back(std::clamp(y, m_tops.front(), m_tops.back()));
    }
    std::ranges::sort(holes, {}, [](const auto& hole) { return hole.first.x; });
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());

    FreeSpace rest;
    rest.m_tops.push_back(cuts.front());
    rest.m_intervals.reserve(m_intervals.size());
    std::vector<Interval> gaps;
    for (std::size_t cut = 0; cut + 1 < cuts.size(); ++cut) {
        gaps.clear();
        for (const auto& [low, high] : holes) {
            if (low.y <= cuts[cut] && cuts[cut] < high.y)
                gaps.push_back({low.x, high.x});
        }
        const int slab = slabFrom(cuts[cut], 1);
        for (int index = first(slab); index < first(slab + 1); ++index) {
            Interval left = m_intervals[index];
            for (const Interval& gap : gaps) {
                if (gap.left > left.left && gap.left < left.right)
                    rest.m_intervals.push_back({left.left, gap.left});
                if (gap.left < left.right)
                    left.left = std::max(left.left, gap.right);
            }
            if (left.left < left.right)
                rest.m_intervals.push_back(left);
        }
        rest.endSlab(cuts[cut + 1]);
    }
    return rest;
}

int FreeSpace::intervalFrom(int slab, std::int32_t x) const
{
    // A binary search without branches, which would be mispredicted half the time.
    int index = first(slab);
    int count = first(slab + 1) - index;
    for (; count > 1; count -= count / 2)
        index += m_intervals[index + count / 2 - 1].right < x ? count / 2 : 0;
    return index + (count == 1 && m_intervals[index].right < x);
}

int FreeSpace::intervalAt(int slab, std::int32_t x) const
{
    if (slab < 0 || slab >= slabCount())
        return -1;
    const int index = intervalFrom(slab, x);
    return index < first(slab + 1) && m_intervals[index].left <= x ? index : -1;
}

int FreeSpace::slabFrom(std::int32_t y, int direction) const
{
    return int((direction > 0 ? std::ranges::upper_bound(m_tops, y) : std::ranges::lower_bound(m_tops, y)) -
               m_tops.begin()) -
           1;
}

bool FreeSpace::contains(Point point) const
{
    const FixedPoint spot = FixedPoint::of(point);
    return intervalAt(slabFrom(spot.y, 1), spot.x) >= 0 || intervalAt(slabFrom(spot.y, -1), spot.x) >= 0;
}

} // namespace mazewright
