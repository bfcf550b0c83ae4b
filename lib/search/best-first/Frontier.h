// A best-first search from one end: the least cost known for each cell, how it was reached, and the queue of cells
// that wait to be examined. It is reused from query to query.
#pragma once

#include "search/Trace.h"
#include "search/best-first/Costs.h"

namespace mazewright {

/// A frontier on the second layer searches backwards, from the goals.
template <class Cost, class Queue, Layer layer = MainLayer>
class Frontier
{
public:
    Frontier(const MoveGrid& grid, const Rules& rules, std::uint64_t rise)
        : m_grid(grid),
          m_rules(rules),
          m_queue(rise),
          m_slack(grid.size().cellCount(), 2 * grid.size().width),
          m_marks(grid.size().cellCount(), 2 * grid.size().width)
    {
        for (int direction = 0; direction < Nowhere; ++direction)
            m_moveCosts[direction] = grid.costOf(Direction(direction), rules);
    }

    void restart(Cost firstKey)
    {
        if (m_touched.size() < m_mostListed) {
            for (const CellIndex cell : m_touched) {
                m_slack[cell] = {};
                m_marks[cell] = {};
            }
        } else {
            std::fill_n(m_slack.data(), m_grid.size().cellCount(), Cost{});
            std::fill_n(m_marks.data(), m_grid.size().cellCount(), Mark{});
        }
        m_touched.clear();
        m_queue.restart(firstKey);
    }

    bool hasReached(CellIndex cell) const { return m_marks[cell] != Mark{}; }
    Cost costTo(CellIndex cell) const { return ~m_slack[cell]; }
    Direction arrivalAt(CellIndex cell) const { return Direction(unsigned(m_marks[cell]) & ~(reached | closed)); }
    bool improves(CellIndex cell, Cost cost) const { return cost < costTo(cell) && !isClosed(cell); }

    void prefetchMarks(CellIndex cell) const
    {
        m_marks.prefetch(cell - 2 * m_grid.size().width);
        m_marks.prefetch(cell + 2 * m_grid.size().width);
    }

    /// Notes a way to the cell, without queueing it.
    void reach(CellIndex cell, Direction arrival, Cost cost)
    {
        m_slack[cell] = ~cost;
        m_marks[cell] = Mark(reached | arrival);
        if (m_touched.size() < m_mostListed)
            m_touched.push_back(cell);
    }

    template <class Listener>
    void open(CellIndex cell, Direction arrival, Cost cost, Cost key, Listener& listener)
    {
        reach(cell, arrival, cost);
        m_queue.push(key, cell);
        listener.open(cell, arrival, shown(cost), layer);
    }

    /// Takes the best waiting cell and closes it. Returns -1 if none is left.
    template <class Listener>
    CellIndex next(Listener& listener)
    {
        while (!m_queue.isEmpty()) {
            const CellIndex cell = m_queue.pop();
            // An improved cell was queued again, and its older entries are left to lapse.
            if (!isClosed(cell)) {
                m_marks[cell] = Mark(unsigned(m_marks[cell]) | closed);
                listener.close(cell, layer);
                return cell;
            }
        }
        return -1;
    }

    /// Calls `offer(neighbour, direction, cost)` for each neighbour that is cheaper to reach by way of `cell`.
    template <class Offer>
    void expand(CellIndex cell, Offer offer)
    {
        if (!m_grid.isPlain()) [[unlikely]] {
            expandOffPlainGrid(cell, offer);
            return;
        }
        const Cost here = costTo(cell);
        forEachMove(m_grid.moves(cell) & promising(cell, here), [&](Direction direction) {
            const CellIndex other = m_grid.step(cell, direction);
            if (const Cost cost = here + costOfMove(cell, other, direction, 1); improves(other, cost))
                offer(other, direction, cost);
        });
    }

private:
    // Not a character type, through which the compiler would have to assume that any other member is written.
    enum class Mark : std::uint8_t {};
    static constexpr unsigned reached = 0x40;
    static constexpr unsigned closed = 0x80;

    bool isClosed(CellIndex cell) const { return unsigned(m_marks[cell]) & closed; }

    Cost costOfMove(CellIndex from, CellIndex to, Direction direction, int length) const
    {
        return costOf<Cost>(length, m_moveCosts[direction] * m_grid.weight(layer == MainLayer ? to : from));
    }

    /// Rings have their cells far apart in memory, so this fetches the rows that come next, and reads marks before
    /// costs. Inlined, it would take registers from the loop over squares.
    template <class Offer>
    [[gnu::noinline, gnu::flatten]] void expandOffPlainGrid(CellIndex cell, Offer offer)
    {
        for (const int offset : {-2 * m_grid.size().width, 2 * m_grid.size().width}) {
            m_grid.prefetch(cell + offset);
            m_slack.prefetch(cell + offset);
        }
        prefetchMarks(cell);
        const Cost here = costTo(cell);
        forEachMove(m_grid.moves(cell) & ~moveBit(opposite(arrivalAt(cell))), [&](Direction direction) {
            const CellIndex other = m_grid.step(cell, direction);
            const Cost cost = here + costOfMove(cell, other, direction, m_grid.lengthOf(direction));
            if (!hasReached(other) || improves(other, cost))
                offer(other, direction, cost);
        });
    }

    /// Sifts all neighbours at once. A branch for each would be mispredicted so often that it doubles a search's time.
    Moves promising(CellIndex cell, Cost here) const
    {
        const Cost* slack = &m_slack[cell];
        const int width = m_grid.size().width;
        const Cost side = ~(here + costOf<Cost>(1, m_rules.sideCost));
        Moves moves = moveBit(Up) | moveBit(Down) | Moves(slack[1] < side) << East |
                      Moves(slack[width] < side) << South | Moves(slack[-1] < side) << West |
                      Moves(slack[-width] < side) << North;
        if (m_rules.diagonals != Diagonals::None) {
            const Cost diagonal = ~(here + costOf<Cost>(1, m_rules.diagonalCost));
            moves |= Moves(slack[width + 1] < diagonal) << SouthEast | Moves(slack[width - 1] < diagonal) << SouthWest |
                     Moves(slack[-width - 1] < diagonal) << NorthWest |
                     Moves(slack[-width + 1] < diagonal) << NorthEast;
        }
        return moves;
    }

    const MoveGrid& m_grid;
    Rules m_rules;
    std::array<int, Nowhere> m_moveCosts{};
    Queue m_queue;
    ZeroedArray<Cost> m_slack; ///< The complement of each cost, so that fresh memory means "not reached".
    ZeroedArray<Mark> m_marks;
    /// What restart() has to clear. Past a share of the maze, clearing all of it is quicker.
    std::vector<CellIndex> m_touched;
    std::size_t m_mostListed = m_grid.size().cellCount() / 32 + 1;
};

} // namespace mazewright
