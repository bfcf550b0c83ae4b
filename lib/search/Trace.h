// The log of a search, from which any moment of it can be shown at once. Solvers report to a listener, which is either
// this or NullRecorder. The clock ticks once for each cell examined.
#pragma once

#include "base/Progress.h"
#include "search/CellSet.h"
#include "search/any-angle/SightLog.h"

#include <functional>
#include <limits>
#include <optional>

namespace mazewright {

/// A solver may keep two sets of books on a cell: one for each end, say.
enum Layer : std::uint8_t { MainLayer, SecondLayer };

/// The listener that costs nothing.
struct NullRecorder
{
    void open(CellIndex, Direction, std::uint64_t, Layer = MainLayer) {}
    void close(CellIndex, Layer = MainLayer) {}
    void walk(CellIndex, Direction) {}
    void drop(CellIndex, Layer = MainLayer) {}
    void endWave() {}
};

class Trace
{
public:
    /// A number of events that have happened.
    using Moment = std::uint32_t;
    enum class State : std::uint8_t { Untouched, Open, Closed };
    struct Label
    {
        std::uint64_t cost;
        Direction arrival; ///< The move by which the cell was reached.
    };

    /// Room that is never used costs nothing, while growing a long log would hold up a Cancel.
    void expect(std::int64_t ticks) { m_events.reserve(4 * ticks); }
    /// The cell joins the frontier, or is reached more cheaply.
    void open(CellIndex cell, Direction arrival, std::uint64_t cost, Layer layer = MainLayer);
    /// The cell is examined and done with.
    void close(CellIndex cell, Layer layer = MainLayer) { add(Closed, cell, layer); }
    /// The cell is examined by a walker, and stays open.
    void walk(CellIndex cell, Direction arrival) { add(Walked, cell, MainLayer, arrival); }
    /// The cell is done with, at no cost in time.
    void drop(CellIndex cell, Layer layer = MainLayer) { add(Dropped, cell, layer); }
    /// Makes all ticks since the last wave one step of the replay.
    void endWave() { m_waveEnds.push_back(m_ticks); }
    /// Ends the recording and builds the index that the rest needs.
    void seal(int cellCount, Progress& progress);

    /// The search's estimate of what is left from a cell, if it used one.
    std::function<std::uint64_t(Cell)> estimate;
    bool keysCountCost = true; ///< Greedy search goes by the estimate alone.

    /// What an any-angle search sees; it logs only its ticks as cells.
    SightLog sights;

    std::int64_t ticks() const { return m_ticks; }
    std::int64_t steps() const { return m_waveEnds.empty() ? m_ticks : std::ssize(m_waveEnds); }
    std::int64_t tickOfStep(std::int64_t step) const;
    std::int64_t stepOfTick(std::int64_t tick) const;
    /// When that many cells have been examined, with all that followed from them.
    Moment momentOfTick(std::int64_t tick) const;

    State state(Layer layer, CellIndex cell, Moment moment) const
    {
        const Index& index = m_layers[layer];
        return index.cells.contains(cell) ? index.state(index.cells.rank(cell), moment) : State::Untouched;
    }
    /// Calls `visit(n, state)` for those of the cells `first + n * stride` that the search touches at any time.
    template <class Visit>
    void forEachState(Layer layer, CellIndex first, int stride, int count, Moment moment, Visit visit) const
    {
        const Index& index = m_layers[layer];
        index.cells.forEachMember(first, stride, count,
                                  [&](int n, std::size_t rank) { visit(n, index.state(rank, moment)); });
    }
    std::optional<Label> label(Layer layer, CellIndex cell, Moment moment) const;
    /// The cell examined at a tick, counted from 1.
    CellIndex examinedAt(std::int64_t tick) const { return m_events[eventOfTick(tick)].cell; }
    /// The first tick that examines the cell.
    std::optional<std::int64_t> tickExamining(CellIndex cell) const;
    bool isExamined(Layer layer, State state) const
    {
        return state == State::Closed || (state == State::Open && layer == MainLayer && m_hasWalker);
    }
    /// Each once, in the order of their first examination.
    std::vector<CellIndex> examinedCells() const;

    /// Keeps a layer's open cells from counting as frontier.
    void setAside(Layer layer) { m_layers[layer].isFrontier = false; }
    bool isFrontier(Layer layer) const { return m_layers[layer].isFrontier; }
    /// After that many ticks, from 1.
    std::int64_t frontierSize(std::int64_t tick) const { return m_events[eventOfTick(tick)].value; }
    std::int64_t largestFrontier() const { return m_largestFrontier; }
    /// The open cells in the order in which they will be closed, then those that never are, the least f first.
    std::vector<Waiting> frontier(std::int64_t tick, Size size, Progress& progress) const;

    std::size_t eventCount() const { return m_events.size() + sights.lines.size(); }
    std::size_t memory() const;

private:
    enum Kind : std::uint8_t { Opened, Dropped, Closed, Walked };
    static constexpr int valueBits = 28;
    static constexpr int ticksPerCheckpoint = 64;
    static constexpr Moment never = std::numeric_limits<Moment>::max();

    struct Event
    {
        std::uint32_t cell : 28;
        std::uint32_t kind : 3;
        std::uint32_t layer : 1;
        std::uint32_t arrival : 4;
        std::uint32_t value
            : valueBits; ///< The low bits of an opening's cost; for a tick, the frontier's size after it.

        bool isTick() const { return kind >= Closed; }
        bool opens() const { return kind == Opened || kind == Walked; }
    };

    struct Index
    {
        bool isFrontier = true;
        CellSet cells;
        // By rank in `cells`; empty if nothing of the kind happened.
        std::vector<Moment> opened;
        std::vector<Moment> closed;
        std::vector<std::pair<CellIndex, Moment>> improvements; ///< Sorted.

        State state(std::size_t rank, Moment moment) const
        {
            const int isOpened = !opened.empty() && opened[rank] < moment;
            const int isClosed = !closed.empty() && closed[rank] < moment;
            return State(std::max(isOpened, 2 * isClosed));
        }
    };

    void add(Kind kind, CellIndex cell, Layer layer, Direction arrival = Nowhere, std::uint32_t value = 0);
    void index(Progress& progress, const std::array<std::size_t, 2>& members);
    Moment eventOfTick(std::int64_t tick) const;

    std::vector<Event> m_events;
    std::vector<std::uint32_t> m_highCosts; ///< The rest of each event's cost; empty while all of them fit.
    std::vector<Moment> m_checkpoints;
    std::vector<std::int64_t> m_waveEnds;
    std::int64_t m_ticks = 0;
    std::int64_t m_largestFrontier = 0;
    bool m_hasWalker = false;
    std::array<Index, 2> m_layers;
};

} // namespace mazewright
