#include "search/any-angle/SightLog.h"

namespace mazewright {

void sortByTurn(std::vector<Waiting>& waiting, bool keysCountCost)
{
    std::ranges::stable_sort(waiting, {}, [=](const Waiting& entry) {
        return std::pair(entry.turn, (keysCountCost ? entry.cost : 0) + entry.estimate);
    });
}

std::span<const SightLog::Line> SightLog::linesUntil(std::int64_t tick) const
{
    return {lines.begin(),
            std::ranges::partition_point(lines, [&](Line line) { return nodes[line.from].examinedAt <= tick; })};
}

std::vector<std::int64_t> SightLog::frontierSizes(std::int64_t ticks) const
{
    std::vector<std::int64_t> sizes;
    // Nodes are numbered as they are found, so the highest number says how many are known.
    std::int32_t highest = 0;
    auto line = lines.begin();
    for (std::int64_t tick = 0; !nodes.empty() && tick <= ticks; ++tick) {
        for (; line != lines.end() && nodes[line->from].examinedAt <= tick; ++line)
            highest = std::max(highest, line->to);
        sizes.push_back(highest + 1 - tick);
    }
    return sizes;
}

std::vector<Waiting> SightLog::frontier(std::int64_t tick) const
{
    std::vector<double> lengths{0};
    for (const auto& [from, to] : linesUntil(tick)) {
        lengths.resize(std::max<std::size_t>(lengths.size(), to + 1));
        lengths[to] = lengths[from] + distance(nodes[from].point(), nodes[to].point());
    }
    std::vector<Waiting> waiting;
    for (std::size_t node = 0; node < lengths.size(); ++node) {
        if (nodes[node].examinedAt > tick)
            waiting.push_back({cellOf(nodes[node].point(), level), lengths[node], 0, nodes[node].examinedAt});
    }
    sortByTurn(waiting);
    return waiting;
}

} // namespace mazewright
