// Jump point search: A* over the jump points of a JumpTable, and no other cells.
#include "search/Run.h"
#include "search/best-first/Estimate.h"
#include "search/best-first/Queues.h"
#include "search/solvers/JumpTable.h"

namespace mazewright {
namespace {

/// The way between two cells of a level that sweeps first, and then goes straight.
struct Dogleg
{
    Direction sweep;
    int swept;
    Direction ray;
    int straight;

    static Dogleg between(Cell from, Cell to, bool hasDiagonals)
    {
        const int dx = std::abs(to.x - from.x);
        const int dy = std::abs(to.y - from.y);
        const int west = to.x < from.x;
        const int north = to.y < from.y;
        if (!hasDiagonals)
            return {Direction(East + 2 * west), dx, Direction(South + 2 * north), dy};
        return {Direction(SouthEast + 2 * north + (west ^ north)), std::min(dx, dy),
                Direction(dx > dy ? East + 2 * west : South + 2 * north), std::abs(dx - dy)};
    }
};

class JumpPoint final : public GridSolver<JumpPoint>
{
public:
    JumpPoint(MoveGrid moves, const SolverSetup& setup, Progress& progress)
        : GridSolver(std::move(moves), setup),
          m_size(grid().size()),
          m_hasDiagonals(setup.rules.diagonals != Diagonals::None),
          m_movesShift(setup.rules.mode == Mode::FewestMoves ? std::bit_width(unsigned(JumpTable::maxCells)) : 0),
          m_table(grid(), m_hasDiagonals, progress),
          m_landings(4 * std::size_t(m_size.width + m_size.height) + Nowhere)
    {
        for (int move = East; move < Nowhere; ++move)
            m_prices[move] = m_movesShift ? (1ULL << m_movesShift) + isDiagonal(Direction(move))
                                          : setup.rules.costOf(Direction(move));
    }

    template <class Listener>
    Solution search(const Query& query, Listener& listener, Progress& progress)
    {
        const Estimate estimate(Estimate::Rates::of(setup().rules), query, m_size);
        if constexpr (std::is_same_v<Listener, Trace>) {
            listener.estimate = estimate;
            listener.setAside(SecondLayer);
            m_scanned.assign(m_size.cellCount() <= Run::recordingLimit ? m_size.cellCount() : 0, 0);
        }
        const auto open = [&](const Successor& landing, CellIndex parent) {
            reach(landing, parent);
            m_queue.push(landing.cost + (estimate(landing.place) << m_movesShift), landing.cell);
            listener.open(landing.cell, landing.arrival, landing.cost >> m_movesShift);
        };
        restart(query);
        open({m_size.cellAt(query.start()), query.start(), 0, Nowhere}, -1);

        std::int64_t examined = 0;
        while (!m_queue.isEmpty()) {
            const CellIndex cell = m_queue.pop();
            JumpTable::Entry& entry = m_table[cell];
            // An improved cell was queued again, and its older entries are left to lapse.
            if (entry.isClosed)
                continue;
            entry.isClosed = true;
            listener.close(cell);
            if (examined++ % 16 == 0)
                progress.report(examined, m_size.cellCount());
            if (query.isGoal(cell))
                return {.outcome = Outcome::Found, .path = pathTo(cell), .examined = examined};

            const Successor here{m_size.cellAt(cell), cell, ~entry.slack, Direction(entry.arrival)};
            const Moves moves = movesWorthTaking(entry);
            showScans(cell, moves, listener);
            for (const Successor& landing : jumpFrom(here, moves))
                passBends(landing, cell, query, listener, open);
            reachGoals(here, m_swept, open);
        }
        return {.examined = examined};
    }

private:
    struct Successor
    {
        Cell place;
        CellIndex cell;
        std::uint64_t cost;
        Direction arrival;
    };
    /// How far each sweep got.
    using Swept = std::array<int, NorthEast + 1>;

    void restart(const Query& query)
    {
        for (const CellIndex cell : m_touched) {
            m_table[cell].slack = 0;
            m_table[cell].isClosed = false;
        }
        m_touched.clear();
        m_queue.restart(0);
        m_goals.clear();
        for (const CellIndex goal : query.goals())
            m_goals.push_back(m_size.cellAt(goal));
    }

    Successor ahead(const Successor& from, Direction direction, int distance) const
    {
        const Cell step = directionSteps[direction];
        return {{from.place.x + step.x * distance, from.place.y + step.y * distance, from.place.z},
                from.cell + grid().step(0, direction) * distance,
                from.cost + m_prices[direction] * unsigned(distance),
                direction};
    }

    bool improves(const Successor& landing) const { return ~landing.cost > m_table[landing.cell].slack; }

    void reach(const Successor& landing, CellIndex parent)
    {
        JumpTable::Entry& entry = m_table[landing.cell];
        entry.slack = ~landing.cost;
        entry.arrival = landing.arrival;
        entry.parent = parent;
        m_touched.push_back(CellIndex(landing.cell));
    }

    Moves movesWorthTaking(const JumpTable::Entry& entry) const
    {
        const auto arrival = Direction(entry.arrival);
        if (arrival > North || m_table.isSweep(arrival))
            return entry.moves;
        return entry.moves & (moveBit(arrival) | entry.forcedMoves(arrival) | moveBit(Up) | moveBit(Down));
    }

    /// The jump points that these moves reach more cheaply than before. Each landing is written down, and kept or not
    /// by counting it: a branch on that would be mispredicted half of the time.
    std::span<const Successor> jumpFrom(const Successor& from, Moves moves)
    {
        Successor* end = m_landings.data();
        const auto castRay = [&](const Successor& at, Direction ray) {
            const JumpTable::Jump jump = m_table[at.cell].jumps[ray];
            *end = ahead(at, ray, jump.distance);
            end += jump.stops & improves(*end);
        };
        forEachMove(moves & 0xf & ~m_table.sweeps(), [&](Direction ray) { castRay(from, ray); });

        m_swept = {};
        // The cells along a sweep are never queued themselves: their rays are cast at once.
        forEachMove(moves & m_table.sweeps(), [&](Direction sweep) {
            const auto [left, right] = JumpTable::raysOf(sweep);
            for (Successor at = from;;) {
                const JumpTable::Jump jump = m_table[at.cell].jumps[sweep];
                m_swept[sweep] += jump.distance;
                if (!jump.stops)
                    return;
                at = ahead(at, sweep, jump.distance);
                if (m_table[at.cell].hasStairs()) {
                    *end++ = at;
                    return;
                }
                castRay(at, left);
                castRay(at, right);
            }
        });
        forEachMove(moves & (moveBit(Up) | moveBit(Down)), [&](Direction stairs) {
            *end = ahead(from, stairs, 1);
            (end++)->place = neighbour(from.place, stairs);
        });
        return {m_landings.data(), end};
    }

    /// The table knows nothing of goals, so each is looked for along the one way that the search would take to it.
    template <class Open>
    void reachGoals(const Successor& from, const Swept& swept, Open& open)
    {
        for (const Cell goal : m_goals) {
            const Dogleg way = Dogleg::between(from.place, goal, m_hasDiagonals);
            if (way.swept > swept[way.sweep] || goal.z != from.place.z)
                continue;
            const Successor turn = ahead(from, way.sweep, way.swept);
            if (way.straight > m_table[turn.cell].jumps[way.ray].distance)
                continue;
            if (const Successor landing = way.straight ? ahead(turn, way.ray, way.straight) : turn; improves(landing))
                open(landing, from.cell);
        }
    }

    /// The bends of a corridor leave no choice, so only what lies past them is queued.
    template <class Listener, class Open>
    void passBends(Successor at, CellIndex parent, const Query& query, Listener& listener, Open& open)
    {
        while (improves(at)) {
            const JumpTable::Entry& entry = m_table[at.cell];
            const Moves exits = entry.moves & ~moveBit(opposite(at.arrival));
            const auto exit = Direction(std::countr_zero(exits));
            if (exits & (exits - 1) || exit > North || m_table.isSweep(exit) || query.isGoal(at.cell))
                return open(at, parent);
            reach(at, std::exchange(parent, at.cell));
            showScans(at.cell, exits, listener);
            reachGoals(at, {}, open);
            if (!entry.jumps[exit].stops)
                return;
            at = ahead(at, exit, entry.jumps[exit].distance);
        }
    }

    /// Marks the cells that the table spares the search from looking at.
    void showScans(CellIndex, Moves, NullRecorder&) {}
    void showScans(CellIndex cell, Moves moves, Trace& trace)
    {
        forEachMove(moves & (moveBit(Up) - 1), [&](Direction direction) { showScan(cell, direction, trace); });
    }

    void showScan(CellIndex cell, Direction direction, Trace& trace)
    {
        const bool sweeps = m_table.isSweep(direction);
        for (int left = sweeps ? Size::maxSide : m_table[cell].jumps[direction].distance; left > 0; --left) {
            if (m_scanned.empty() || !grid().allows(cell, direction))
                return;
            cell = grid().step(cell, direction);
            if (m_scanned[cell] & moveBit(direction))
                return;
            if (!std::exchange(m_scanned[cell], m_scanned[cell] | moveBit(direction)))
                trace.open(cell, Nowhere, 0, SecondLayer);
            for (const Direction ray : JumpTable::raysOf(direction)) {
                if (sweeps)
                    showScan(cell, ray, trace);
            }
        }
    }

    std::vector<Cell> pathTo(CellIndex cell)
    {
        m_legs.clear();
        Cell place = m_size.cellAt(cell);
        std::size_t length = 1;
        for (; (cell = m_table[cell].parent) >= 0;) {
            const Cell parent = m_size.cellAt(cell);
            m_legs.push_back(parent.z == place.z ? Dogleg::between(parent, place, m_hasDiagonals)
                                                 : Dogleg{parent.z < place.z ? Up : Down, 1, East, 0});
            length += m_legs.back().swept + m_legs.back().straight;
            place = parent;
        }
        std::vector<Cell> path(length, place);
        auto next = path.begin() + 1;
        const auto walk = [&](Direction direction, int distance) {
            next = std::generate_n(next, distance, [&] { return place = neighbour(place, direction); });
        };
        std::for_each(m_legs.rbegin(), m_legs.rend(), [&](const Dogleg& leg) {
            walk(leg.sweep, leg.swept);
            walk(leg.ray, leg.straight);
        });
        return path;
    }

    Size m_size;
    bool m_hasDiagonals;
    /// When moves count first, a cost holds them above this many bits, and below them the number of diagonals.
    int m_movesShift;
    std::array<std::uint64_t, Nowhere> m_prices{};
    JumpTable m_table;
    RisingQueue m_queue;
    std::vector<Successor> m_landings;
    Swept m_swept{};
    std::vector<CellIndex> m_touched;
    std::vector<Cell> m_goals;
    std::vector<Dogleg> m_legs;
    std::vector<std::uint8_t> m_scanned; ///< In which directions, while recording.
};

} // namespace

PreparedSolver prepareJumpPoint(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    const Rules& rules = setup.rules;
    const bool countsMoves = rules.mode == Mode::FewestMoves;
    if (maze.terrainPlane().usedBits())
        return Error{
            Phrase("Solvers", "Jump point search needs every cell to cost the same, and this maze has terrain.")};
    if (rules.diagonals == Diagonals::Cut)
        return Error{Phrase("Solvers", "Jump point search cannot cut corners.")};
    if (rules.diagonals == Diagonals::Safe &&
        (rules.diagonalCost <= rules.sideCost || (!countsMoves && rules.diagonalCost >= 2 * rules.sideCost)))
        return Error{
            Phrase("Solvers", "Jump point search needs a diagonal to cost more than one side move and less than two.")};
    if (maze.size().cellCount() > JumpTable::maxCells)
        return Error{Phrase("Solvers", "Jump point search takes mazes of up to %1 cells.").arg(JumpTable::maxCells)};

    return {std::make_unique<JumpPoint>(MoveGrid(maze, rules.diagonals, progress), setup, progress)};
}

} // namespace mazewright
