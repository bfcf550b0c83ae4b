// Jump point search: A* over the jump points of a JumpTable, and no other cells.
#include "search/Estimate.h"
#include "search/Front.h"
#include "search/JumpTable.h"
#include "search/Run.h"

namespace mazewright {
namespace {

template <class Cost>
class JumpPoint final : public GridSolver<JumpPoint<Cost>>
{
public:
    JumpPoint(MoveGrid grid, const SolverSetup& setup, Progress& progress)
        : GridSolver<JumpPoint>(std::move(grid), setup),
          m_size(this->grid().size()),
          m_rules(setup.rules),
          m_table(this->grid(), m_rules.diagonals != Diagonals::None, progress),
          m_front(this->grid(), m_rules, 0),
          m_parents(m_size.cellCount())
    {}

    template <class Listener>
    Solution search(const Query& query, Listener& listener, Progress& progress)
    {
        const Estimate estimate(Estimate::Rates::of(m_rules), query, m_size);
        m_goals.clear();
        for (const CellIndex goal : query.goals())
            m_goals.push_back(m_size.cellAt(goal));
        if constexpr (std::is_same_v<Listener, Trace>) {
            listener.estimate = estimate;
            listener.setAside(SecondLayer);
            m_scanned.assign(m_size.cellCount() <= Run::recordingLimit ? m_size.cellCount() : 0, 0);
        }
        m_front.restart({});
        m_front.open(query.start(), Nowhere, Cost{}, Cost{}, listener);

        std::int64_t examined = 0;
        for (CellIndex cell = 0; (cell = m_front.next(listener)) >= 0;) {
            if (examined++ % 16 == 0)
                progress.report(examined, m_size.cellCount());
            if (query.isGoal(cell))
                return {.outcome = Outcome::Found, .path = pathTo(cell, query.start()), .examined = examined};
            const auto offer = [&](Cell point, Direction arrival, Cost cost) {
                if (const CellIndex index = passBends(cell, point, arrival, cost, query, listener); index >= 0)
                    m_front.open(index, arrival, cost, cost + costOfEstimate<Cost>(estimate(point), m_rules), listener);
            };
            const Cell place = m_size.cellAt(cell);
            const Cost cost = m_front.costTo(cell);
            forEachMove(movesWorthTaking(cell), [&](Direction direction) {
                if (direction >= Up) {
                    offer(neighbour(place, direction), direction, cost + priceOf(direction, 1));
                    return;
                }
                if constexpr (std::is_same_v<Listener, Trace>)
                    showScan(cell, direction, listener);
                m_table.isSweep(direction) ? sweep(place, direction, cost, offer)
                                           : castRay(place, direction, cost, offer);
            });
        }
        return {.examined = examined};
    }

private:
    static Cell ahead(Cell cell, Direction direction, int distance)
    {
        return {cell.x + directionSteps[direction].x * distance, cell.y + directionSteps[direction].y * distance,
                cell.z};
    }

    Cost priceOf(Direction direction, int moves) const
    {
        return costOf<Cost>(moves, std::uint64_t(moves) * m_rules.costOf(direction));
    }

    /// The bends of a corridor leave no choice, so they are never queued. Moves `point` on past them, and returns it
    /// if it is worth queueing, or else -1.
    template <class Listener>
    CellIndex passBends(CellIndex parent, Cell& point, Direction& arrival, Cost& cost, const Query& query,
                        Listener& listener)
    {
        for (CellIndex index = m_size.indexOf(point); m_front.improves(index, cost); index = m_size.indexOf(point)) {
            m_parents[index] = std::exchange(parent, index);
            const Moves exits = this->grid().moves(index) & ~moveBit(opposite(arrival));
            const auto exit = Direction(std::countr_zero(exits));
            if (exits & (exits - 1) || exit > North || m_table.isSweep(exit) || query.isGoal(index))
                return index;
            m_front.reach(index, arrival, cost);
            if constexpr (std::is_same_v<Listener, Trace>)
                showScan(index, exit, listener);
            bool goesOn = false;
            auto moveOn = [&](Cell next, Direction ray, Cost total) {
                std::tie(point, arrival, cost, goesOn) = std::tuple(next, ray, total, true);
            };
            castRay(point, exit, cost, moveOn);
            if (!goesOn)
                break;
        }
        return -1;
    }

    Moves movesWorthTaking(CellIndex cell) const
    {
        const Direction arrival = m_front.arrivalAt(cell);
        const Moves moves = this->grid().moves(cell);
        if (arrival > North || m_table.isSweep(arrival))
            return moves;
        return moves & (moveBit(arrival) | m_table.forcedMoves(cell, arrival) | moveBit(Up) | moveBit(Down));
    }

    /// How many moves it takes to come level with a goal that lies ahead, at most `limit`. A ray must be in line with
    /// it.
    int distanceToGoalLine(Cell from, Direction direction, int limit) const
    {
        const Cell step = directionSteps[direction];
        const bool isRay = !m_table.isSweep(direction);
        for (const Cell goal : m_goals) {
            const int dx = goal.x - from.x;
            const int dy = goal.y - from.y;
            const int distance = step.x && step.y ? std::min(dx * step.x, dy * step.y) : dx * step.x + dy * step.y;
            if (unsigned(distance - 1) < unsigned(limit) && goal.z == from.z && (!isRay || (step.x ? dy : dx) == 0))
                limit = distance;
        }
        return limit;
    }

    template <class Offer>
    void castRay(Cell from, Direction ray, Cost cost, Offer& offer) const
    {
        const JumpTable::Jump jump = m_table.jump(m_size.indexOf(from), ray);
        const int toGoal = distanceToGoalLine(from, ray, jump.distance + 1);
        const int distance = std::min(toGoal, jump.distance);
        if (jump.stops || toGoal <= jump.distance)
            offer(ahead(from, ray, distance), ray, cost + priceOf(ray, distance));
    }

    /// The cells along a sweep are never queued themselves: their rays are cast at once.
    template <class Offer>
    void sweep(Cell at, Direction direction, Cost cost, Offer& offer) const
    {
        for (;;) {
            const JumpTable::Jump jump = m_table.jump(m_size.indexOf(at), direction);
            const int toGoal = distanceToGoalLine(at, direction, jump.distance + 1);
            if (!jump.stops && toGoal > jump.distance)
                return;
            const int distance = std::min(toGoal, jump.distance);
            at = ahead(at, direction, distance);
            cost = cost + priceOf(direction, distance);
            if (this->grid().moves(m_size.indexOf(at)) >= moveBit(Up) ||
                (toGoal == distance && std::ranges::binary_search(m_goals, at))) {
                offer(at, direction, cost);
                return;
            }
            for (const Direction ray : JumpTable::raysOf(direction))
                castRay(at, ray, cost, offer);
        }
    }

    /// Marks the cells that the table spares the search from looking at.
    void showScan(CellIndex cell, Direction direction, Trace& trace)
    {
        const bool sweeps = m_table.isSweep(direction);
        for (int left = sweeps ? Size::maxSide : m_table.jump(cell, direction).distance; left > 0; --left) {
            if (m_scanned.empty() || !this->grid().allows(cell, direction))
                return;
            cell = this->grid().step(cell, direction);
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

    std::vector<Cell> pathTo(CellIndex cell, CellIndex start) const
    {
        std::vector<Cell> path{m_size.cellAt(cell)};
        for (; cell != start; cell = m_parents[cell]) {
            const Cell parent = m_size.cellAt(m_parents[cell]);
            // Backwards, so the straight part comes before the sweep.
            for (Cell at = path.back(); at != parent; path.push_back(at)) {
                const int dx = std::abs(parent.x - at.x);
                const int dy = std::abs(parent.y - at.y);
                const bool hasDiagonals = m_rules.diagonals != Diagonals::None;
                at.x += dx > 0 && (hasDiagonals ? dx >= dy : dy == 0) ? (parent.x > at.x ? 1 : -1) : 0;
                at.y += dy > 0 && (!hasDiagonals || dy >= dx) ? (parent.y > at.y ? 1 : -1) : 0;
                at.z = parent.z;
            }
        }
        std::ranges::reverse(path);
        return path;
    }

    Size m_size;
    Rules m_rules;
    JumpTable m_table;
    Front<Cost, HeapQueue<Cost>> m_front;
    ZeroedArray<CellIndex> m_parents;
    std::vector<Cell> m_goals;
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

    MoveGrid grid(maze, rules.diagonals, progress);
    if (countsMoves)
        return {std::make_unique<JumpPoint<MovesThenCost>>(std::move(grid), setup, progress)};
    return {std::make_unique<JumpPoint<std::uint64_t>>(std::move(grid), setup, progress)};
}

} // namespace mazewright
