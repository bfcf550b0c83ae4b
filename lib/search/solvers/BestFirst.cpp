// A*, Dijkstra and greedy search are one loop that examines the waiting cell with the least key: the cost so far plus
// an estimate, the cost alone, or the estimate alone.
#include "search/Estimate.h"
#include "search/Front.h"
#include "search/Solvers.h"

namespace mazewright {
namespace {

struct Guidance
{
    Estimate::Rates rates;
    bool countsCost = true;
};

template <class Cost, class Queue>
class BestFirst final : public GridSolver<BestFirst<Cost, Queue>>
{
public:
    BestFirst(MoveGrid grid, std::uint64_t rise, const SolverSetup& setup, Guidance guidance)
        : GridSolver<BestFirst>(std::move(grid), setup), m_guidance(guidance), m_front(this->grid(), setup.rules, rise)
    {}

    template <class Listener>
    Solution search(const Query& query, Listener& listener, Progress& progress)
    {
        if (m_guidance.rates.longer == 0)
            return run(query, listener, progress, [](Cell, Cost cost) { return cost; });
        const Estimate estimate(m_guidance.rates, query, this->grid().size());
        if constexpr (std::is_same_v<Listener, Trace>) {
            listener.estimate = estimate;
            listener.keysCountCost = m_guidance.countsCost;
        }
        return run(query, listener, progress, [&, countsCost = m_guidance.countsCost](Cell cell, Cost cost) {
            return (countsCost ? cost : Cost{}) + costOfEstimate<Cost>(estimate(cell), this->setup().rules);
        });
    }

private:
    template <class Listener, class KeyOf>
    Solution run(const Query& query, Listener& listener, Progress& progress, KeyOf keyOf)
    {
        const Size size = this->grid().size();
        const Cost firstKey = keyOf(size.cellAt(query.start()), Cost{});
        m_front.restart(firstKey);
        m_front.open(query.start(), Nowhere, Cost{}, firstKey, listener);

        std::int64_t examined = 0;
        for (CellIndex cell = 0; (cell = m_front.next(listener)) >= 0;) {
            progress.pulse(++examined, size.cellCount());
            if (query.isGoal(cell))
                return this->found(cell, [this](CellIndex at) { return m_front.arrivalAt(at); }, examined, progress);
            const Cell place = size.cellAt(cell);
            m_front.expand(cell, [&](CellIndex other, Direction direction, Cost cost) {
                m_front.open(other, direction, cost, keyOf(neighbour(place, direction), cost), listener);
            });
        }
        return {.examined = examined};
    }

    Guidance m_guidance;
    Front<Cost, Queue> m_front;
};

PreparedSolver prepare(const Maze& maze, const SolverSetup& setup, Guidance guidance, Progress& progress)
{
    MoveGrid grid(maze, setup.rules.diagonals, progress);
    std::optional<std::uint64_t> rise;
    if (guidance.countsCost && !guidance.rates.overestimates(setup.rules))
        rise = setup.rules.dearestMove() * grid.largestWeight() + guidance.rates.steepest();
    return makeSearch<BestFirst, Solver>(std::move(grid), setup.rules, rise, setup, guidance);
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
