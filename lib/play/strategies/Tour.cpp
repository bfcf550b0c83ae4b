#include "play/strategies/Tour.h"

#include <numeric>

namespace mazewright {
namespace {

using Lengths = std::vector<std::vector<double>>;

/// Goes to `first`, then always to the nearest stop, and then reverses any part that it pays to (2-opt).
std::pair<double, int> tourBy(int first, const Lengths& lengths)
{
    const int count = int(lengths.size());
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::swap(order[1], order[first]);
    for (auto at = order.begin() + 2; at != order.end(); ++at)
        std::iter_swap(at,
                       std::ranges::min_element(at, order.end(), {}, [&](int stop) { return lengths[at[-1]][stop]; }));

    const auto leg = [&](int from, int to) { return to < count ? lengths[order[from]][order[to]] : 0; };
    for (bool hasImproved = true; std::exchange(hasImproved, false);) {
        for (int from = 1; from < count; ++from) {
            for (int to = from + 1; to < count; ++to) {
                if (leg(from - 1, to) + leg(from, to + 1) < leg(from - 1, from) + leg(to, to + 1) - 1e-6) {
                    std::reverse(order.begin() + from, order.begin() + to + 1);
                    hasImproved = true;
                }
            }
        }
    }
    double total = 0;
    for (int at = 1; at < count; ++at)
        total += leg(at - 1, at);
    return {total, order[1]};
}

} // namespace

std::optional<Point> Tour::firstStop(const FreeSpace& space, Point start, std::vector<Point> stops, Progress& progress)
{
    if (stops.empty() || stops.size() > maxStops)
        return std::nullopt;
    m_effort = 0;
    stops.insert(stops.begin(), start);
    Lengths lengths(stops.size(), std::vector<double>(stops.size()));
    for (std::size_t to = 1; to < stops.size(); ++to) {
        for (std::size_t from = 0; from < to; ++from) {
            const std::optional<double> length = lengthBetween(space, stops[from], stops[to], progress);
            if (!length)
                return std::nullopt;
            lengths[from][to] = lengths[to][from] = *length;
        }
    }
    std::pair best = tourBy(1, lengths);
    for (int first = 2; first < std::ssize(stops); ++first)
        best = std::min(best, tourBy(first, lengths));
    return stops[best.second];
}

std::optional<double> Tour::lengthBetween(const FreeSpace& space, Point from, Point to, Progress& progress)
{
    constexpr std::int64_t mostEffort = 300'000;
    const std::array ends{from.x, from.y, to.x, to.y};
    if (const auto known = m_lengths.find(ends); known != m_lengths.end())
        return known->second;
    const Route route = m_effort < mostEffort ? shortestRoute(space, from, {&to, 1}, nullptr, progress) : Route();
    m_effort += route.examined;
    return route.goal < 0 ? std::nullopt : std::optional(m_lengths[ends] = route.length);
}

} // namespace mazewright
