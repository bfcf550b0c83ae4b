#include "maze/MazeDiff.h"

#include <algorithm>
#include <cstring>

namespace mazewright {
namespace {

/// Like std::mismatch, but skips equal stretches at the speed of memcmp.
std::size_t nextDifference(const std::uint8_t* a, const std::uint8_t* b, std::size_t from, std::size_t end)
{
    constexpr std::size_t stretch = 64;
    while (from < end && a[from] == b[from])
        from += from + stretch <= end && std::memcmp(a + from, b + from, stretch) == 0 ? stretch : 1;
    return from;
}

} // namespace

PlaneDiff::PlaneDiff(const Plane& other, const Plane& current)
{
    for (int index = 0; index < std::ssize(other.m_bands); ++index) {
        const Plane::Band& theirs = *other.m_bands[index];
        const Plane::Band& ours = *current.m_bands[index];
        if (&theirs == &ours)
            continue;
        const std::size_t size = ours.size();
        const std::size_t firstByte = m_bytes.size();
        for (std::size_t at = 0; (at = nextDifference(theirs.data(), ours.data(), at, size)) < size; ++at) {
            m_bytes.push_back({index, std::uint16_t(at), theirs[at]});
            if ((m_bytes.size() - firstByte) * sizeof(ChangedByte) > size / 2) {
                m_bytes.resize(firstByte);
                m_bands.push_back({index, other.m_bands[index]});
                break;
            }
        }
    }
    m_bytes.shrink_to_fit();
}

Area PlaneDiff::changedArea(const Plane& a, const Plane& b, int height)
{
    Area area;
    const int width = a.m_width;
    for (int index = 0; index < std::ssize(a.m_bands); ++index) {
        if (a.m_bands[index] == b.m_bands[index])
            continue;
        for (int row = index << a.m_shift; row < (index + 1) << a.m_shift; ++row) {
            const std::uint8_t* first = a.row(row);
            const std::uint8_t* second = b.row(row);
            if (std::memcmp(first, second, width) == 0)
                continue;
            const int left = int(nextDifference(first, second, 0, width));
            int right = std::max(area.right, left + 1);
            for (std::size_t at = right; (at = nextDifference(first, second, at, width)) < std::size_t(width);)
                right = int(++at);
            area = area.united({left, row % height, right, row % height + 1});
        }
    }
    return area;
}

void PlaneDiff::exchange(Plane& plane)
{
    for (ChangedByte& changed : m_bytes)
        std::swap(changed.value, plane.editBand(changed.band)[changed.offset]);
    for (ChangedBand& changed : m_bands)
        std::swap(changed.band, plane.m_bands[changed.index]);
}

std::size_t PlaneDiff::memory() const
{
    return m_bytes.size() * sizeof(ChangedByte) + (m_bands.empty() ? 0 : m_bands.size() * m_bands[0].band->size());
}

MazeDiff::MazeDiff(const Maze& other, const Maze& current)
{
    if (other.size() != current.size()) {
        m_whole = other;
        return;
    }
    m_hadCrossing = other.mayHaveCrossings() || current.mayHaveCrossings();
    m_flags = PlaneDiff(other.m_flags, current.m_flags);
    m_terrain = PlaneDiff(other.m_terrain, current.m_terrain);
    m_origins = PlaneDiff(other.m_origins, current.m_origins);
    if (other.m_fixtures != current.m_fixtures)
        m_fixtures = other.m_fixtures;
}

Area MazeDiff::changedArea(const Maze& a, const Maze& b)
{
    if (a.size() != b.size())
        return a.size().area().united(b.size().area());
    const int height = a.size().height;
    return PlaneDiff::changedArea(a.m_flags, b.m_flags, height)
        .united(PlaneDiff::changedArea(a.m_terrain, b.m_terrain, height))
        .united(PlaneDiff::changedArea(a.m_origins, b.m_origins, height));
}

std::vector<int> MazeDiff::changedLevels(const Maze& a, const Maze& b)
{
    const Size size = a.size();
    const auto differs = [&](int row) {
        return std::memcmp(a.m_flags.row(row), b.m_flags.row(row), size.width) != 0 ||
               std::memcmp(a.m_terrain.row(row), b.m_terrain.row(row), size.width) != 0;
    };
    std::vector<int> levels;
    for (int row = 0; row < size.rowCount(); ++row) {
        if (const int level = row / size.height; (levels.empty() || levels.back() != level) && differs(row))
            levels.push_back(level);
    }
    return levels;
}

void MazeDiff::exchange(Maze& maze)
{
    if (m_whole)
        std::swap(*m_whole, maze);
    if (m_fixtures)
        std::swap(*m_fixtures, maze.m_fixtures);
    maze.m_hadCrossing.value |= m_hadCrossing;
    m_flags.exchange(maze.m_flags);
    m_terrain.exchange(maze.m_terrain);
    m_origins.exchange(maze.m_origins);
}

std::size_t MazeDiff::memory() const
{
    std::size_t bytes = m_flags.memory() + m_terrain.memory() + m_origins.memory();
    if (m_whole)
        bytes += 3 * std::size_t(m_whole->size().cellCount()); // At most: all three planes.
    if (m_fixtures)
        bytes += (m_fixtures->goals.size() + m_fixtures->pieces.size() + m_fixtures->doors.size() +
                  m_fixtures->drawnSolution.size()) *
                 sizeof(Edge);
    return bytes;
}

} // namespace mazewright
