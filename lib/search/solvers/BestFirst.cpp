// A*, Dijkstra and greedy search are one loop that examines the waiting cell with the least key: the cost so far plus
// an estimate, the cost alone, or the estimate alone.
#include "search/Solvers.h"
#include "search/best-first/Estimate.h"
#include "search/best-first/Frontier.h"

namespace mazewright {
namespace {

struct Priority
{
    Estimate::Rates rates;
    bool countsCost = true;
};

template <class Cost, class Queue>
class BestFirst final : public GridSolver<BestFirst<Cost, Queue>>
{
public:
    BestFirst(MoveGrid grid, std::uint64_t rise, const SolverSetup& setup, Priority priority)
        : GridSolver<BestFirst>(std::move(grid), setup),
          m_priority(priority),
          m_frontier(this->grid(), setup.rules, rise)
    {}

    template <class Listener>
    Solution search(const Query& query, Listener& listener, Progress& progress)
    {
        if (m_priority.rates.longer == 0)
            return run(query, listener, progress, [](Cell, Cost cost) { return cost; });
        const Estimate estimate(m_priority.rates, query, this->grid().size());
        if constexpr (std::is_same_v<Listener, Trace>) {
            listener.estimate = estimate;
            listener.keysCountCost = m_priority.countsCost;
        }
        return run(query, listener, progress, [&, countsCost = m_priority.countsCost](Cell cell, Cost cost) {
            return (countsCost ? cost : Cost{}) + costOfEstimate<Cost>(estimate(cell), this->setup().rules);
        });
    }

private:
    // With so many instances in one file, GCC would stop inlining before it came to the estimate.
    template <class Listener, class KeyOf>
    [[gnu::flatten]] Solution run(const Query& query, Listener& listener, Progress& progress, KeyOf keyOf)
    {
        const Size size = this->grid().size();
        const bool isPlain = this->grid().isPlain();
        const Cost firstKey = keyOf(size.cellAt(query.start()), Cost{});
        m_frontier.restart(firstKey);
        m_frontier.open(query.start(), Nowhere, Cost{}, firstKey, listener);

        std::int64_t examined = 0;
        for (CellIndex cell = 0; (cell = m_frontier.next(listener)) >= 0;) {
            progress.pulse(++examined, size.cellCount());
            if (query.isGoal(cell))
                return this->found(cell, [this](CellIndex at) { return m_frontier.arrivalAt(at); }, examined, progress);
            const Cell place = size.cellAt(cell);
            m_frontier.expand(cell, [&](CellIndex other, Direction direction, Cost cost) {
                m_frontier.open(other, direction, cost,
                                keyOf(isPlain ? neighbour(place, direction) : size.cellAt(other), cost), listener);
            });
        }
        return {.examined = examined};
    }

    Priority m_priority;
    Frontier<Cost, Queue> m_frontier;
};

PreparedSolver prepare(const Maze& maze, const SolverSetup& setup, Priority priority, Progress& progress)
{
    MoveGrid grid(maze, setup.rules.diagonals, progress);
    std::optional<std::uint64_t> rise;
    if (priority.countsCost && !priority.rates.overestimates(setup.rules))
        rise =
            grid.dearestMove(setup.rules) * grid.largestWeight() + grid.lengthOf(SouthEast) * priority.rates.steepest();
    return makeSearch<BestFirst, Solver>(std::move(grid), setup.rules, rise, setup, priority);
}

} // namespace

PreparedSolver prepareAStar(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    return prepare(maze, setup, {Estimate::Rates::of(setup.rules, setup.heuristic, setup.weight)}, progress);
}

PreparedSolver prepareDijkstra(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    return prepare(maze, setup, {}, progress);
}

PreparedSolver prepareGreedy(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    return prepare(maze, setup, {Estimate::Rates::of(setup.rules, setup.heuristic), false}, progress);
}

} // namespace mazewright
