#include "search/Trace.h"

#include <algorithm>

namespace mazewright {

void Trace::add(Kind kind, CellIndex cell, Layer layer, Direction arrival, std::uint32_t value)
{
    Event event{};
    event.cell = cell;
    event.kind = kind;
    event.layer = layer;
    event.arrival = arrival;
    event.value = value;
    if (event.isTick() && m_ticks++ % ticksPerCheckpoint == 0)
        m_checkpoints.push_back(Moment(m_events.size()));
    m_events.push_back(event);
}

void Trace::open(CellIndex cell, Direction arrival, std::uint64_t cost, Layer layer)
{
    add(Opened, cell, layer, arrival, std::uint32_t(cost));
    if (cost >> valueBits) {
        m_highCosts.resize(m_events.size());
        m_highCosts.back() = std::uint32_t(cost >> valueBits);
    }
}

void Trace::seal(int cellCount, Progress& progress)
{
    const auto count = Moment(m_events.size());
    for (Moment at = 0; at < count; ++at) {
        progress.pulse(at, count);
        CellSet& cells = m_layers[m_events[at].layer].cells;
        if (cells.isNull())
            cells = CellSet(cellCount);
        cells.insert(m_events[at].cell);
    }
    index(progress, {m_layers[0].cells.seal(), m_layers[1].cells.seal()});
    for (Index& layer : m_layers)
        std::ranges::sort(layer.improvements);
}

void Trace::index(Progress& progress, const std::array<std::size_t, 2>& members)
{
    const std::vector<std::int64_t> seenFrontiers = sights.frontierSizes(m_ticks);
    std::int64_t open = 0;
    std::int64_t tick = 0;
    Event* lastTick = nullptr;
    for (Moment at = 0; at < m_events.size(); ++at) {
        progress.pulse(at, std::ssize(m_events));
        Event& event = m_events[at];
        Index& layer = m_layers[event.layer];
        std::vector<Moment>& moments = event.opens() ? layer.opened : layer.closed;
        if (moments.empty())
            moments.assign(members[event.layer], never);
        const std::size_t rank = layer.cells.rank(event.cell);
        const bool wasOpen = layer.state(rank, at) == State::Open;
        if (moments[rank] == never)
            moments[rank] = at;
        else if (event.kind == Opened)
            layer.improvements.emplace_back(CellIndex(event.cell), at);

        if (layer.isFrontier)
            open += int(layer.state(rank, at + 1) == State::Open) - int(wasOpen);
        m_hasWalker |= event.kind == Walked;
        if (event.isTick()) {
            lastTick = &event;
            ++tick;
        }
        const std::int64_t size = seenFrontiers.empty() ? open : seenFrontiers[tick];
        if (lastTick)
            lastTick->value = std::uint32_t(size);
        m_largestFrontier = std::max(m_largestFrontier, size);
    }
}

std::int64_t Trace::tickOfStep(std::int64_t step) const
{
    step = std::min(step, steps());
    return m_waveEnds.empty() || step == 0 ? step : m_waveEnds[step - 1];
}

std::int64_t Trace::stepOfTick(std::int64_t tick) const
{
    if (m_waveEnds.empty() || tick == 0)
        return tick;
    return std::ranges::lower_bound(m_waveEnds, tick) - m_waveEnds.begin() + 1;
}

Trace::Moment Trace::eventOfTick(std::int64_t tick) const
{
    Moment at = m_checkpoints[(tick - 1) / ticksPerCheckpoint];
    for (auto left = (tick - 1) % ticksPerCheckpoint; left > 0;)
        left -= m_events[++at].isTick();
    return at;
}

Trace::Moment Trace::momentOfTick(std::int64_t tick) const
{
    return tick < m_ticks ? eventOfTick(tick + 1) : Moment(m_events.size());
}

std::optional<Trace::Label> Trace::label(Layer layer, CellIndex cell, Moment moment) const
{
    const Index& index = m_layers[layer];
    if (!index.cells.contains(cell) || index.opened.empty())
        return std::nullopt;
    Moment at = index.opened[index.cells.rank(cell)];
    if (at >= moment)
        return std::nullopt;
    const auto later = std::ranges::lower_bound(index.improvements, std::pair(cell, moment));
    if (later != index.improvements.begin() && std::prev(later)->first == cell)
        at = std::prev(later)->second;
    const std::uint64_t high = at < m_highCosts.size() ? m_highCosts[at] : 0;
    return Label{high << valueBits | m_events[at].value, Direction(m_events[at].arrival)};
}

std::optional<std::int64_t> Trace::tickExamining(CellIndex cell) const
{
    Moment first = never;
    for (const Index& layer : m_layers) {
        for (const std::vector<Moment>* moments : {&layer.opened, &layer.closed}) {
            const Moment at =
                layer.cells.contains(cell) && !moments->empty() ? (*moments)[layer.cells.rank(cell)] : never;
            if (at < first && m_events[at].isTick())
                first = at;
        }
    }
    if (first == never)
        return std::nullopt;
    const auto checkpoint = std::prev(std::ranges::upper_bound(m_checkpoints, first));
    return (checkpoint - m_checkpoints.begin()) * ticksPerCheckpoint +
           std::count_if(&m_events[*checkpoint], &m_events[first] + 1,
                         [](const Event& event) { return event.isTick(); });
}

std::vector<Waiting> Trace::frontier(std::int64_t tick, Size size, Progress& progress) const
{
    if (!sights.nodes.empty())
        return sights.frontier(tick);
    const Moment moment = momentOfTick(tick);
    const std::int64_t expected = tick > 0 ? frontierSize(tick) : moment;
    std::vector<Waiting> waiting;
    // Backwards, since open cells are mostly young, and since the latest goes first among equals.
    for (Moment at = moment; at-- > 0 && std::ssize(waiting) < expected;) {
        progress.pulse(at, 0);
        const Event& event = m_events[at];
        const Index& layer = m_layers[event.layer];
        const std::size_t rank = layer.cells.rank(event.cell);
        if (!layer.isFrontier || !event.opens() || layer.opened[rank] != at || layer.state(rank, moment) != State::Open)
            continue;
        const Cell cell = size.cellAt(event.cell);
        waiting.push_back({cell, double(label(Layer(event.layer), event.cell, moment)->cost),
                           estimate ? double(estimate(cell)) : 0, layer.closed.empty() ? never : layer.closed[rank]});
    }
    sortByTurn(waiting, keysCountCost);
    return waiting;
}

std::vector<CellIndex> Trace::examinedCells() const
{
    std::vector<CellIndex> cells;
    std::vector<bool> listed;
    for (const Event& event : m_events) {
        listed.resize(std::max<std::size_t>(listed.size(), event.cell + 1));
        if (event.isTick() && !listed[event.cell]) {
            listed[event.cell] = true;
            cells.push_back(event.cell);
        }
    }
    return cells;
}

std::size_t Trace::memory() const
{
    const auto bytes = [](const auto& items) { return items.size() * sizeof(items[0]); };
    std::size_t total = bytes(m_events) + bytes(m_highCosts) + bytes(m_checkpoints) + bytes(m_waveEnds) +
                        bytes(sights.nodes) + bytes(sights.lines);
    for (const Index& index : m_layers)
        total += index.cells.memory() + bytes(index.opened) + bytes(index.closed) + bytes(index.improvements);
    return total;
}

} // namespace mazewright
