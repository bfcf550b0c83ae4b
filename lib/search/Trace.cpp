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
    const std::array members{m_layers[0].cells.seal(), m_layers[1].cells.seal()};

    for (Moment at = 0; at < count; ++at) {
        progress.pulse(at, count);
        const Event& event = m_events[at];
        Index& index = m_layers[event.layer];
        std::vector<Moment>& moments = event.opens() ? index.opened : index.closed;
        if (moments.empty())
            moments.assign(members[event.layer], never);
        Moment& first = moments[index.cells.rank(event.cell)];
        if (first == never)
            first = at;
        else if (event.kind == Opened)
            index.improvements.emplace_back(CellIndex(event.cell), at);
    }
    for (Index& index : m_layers)
        std::ranges::sort(index.improvements);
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
    std::size_t total = bytes(m_events) + bytes(m_highCosts) + bytes(m_checkpoints) + bytes(m_waveEnds);
    for (const Index& index : m_layers)
        total += index.cells.memory() + bytes(index.opened) + bytes(index.closed) + bytes(index.improvements);
    return total;
}

} // namespace mazewright
