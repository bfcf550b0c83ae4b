// A*: examines the waiting cell with the least cost so far plus estimate.
#include "search/Estimate.h"
#include "search/Front.h"
#include "search/Solvers.h"

namespace mazewright {
namespace {

template <class Cost, class Queue>
class BestFirst final : public GridSolver<BestFirst<Cost, Queue>>
{
public:
    BestFirst(MoveGrid grid, std::uint64_t rise, const SolverSetup& setup, Estimate::Rates rates)
        : GridSolver<BestFirst>(std::move(grid), setup), m_rates(rates), m_front(this->grid(), setup.rules, rise)
    {}

    template <class Listener>
    Solution search(const Query& query, Listener& listener, Progress& progress)
    {
        const Size size = this->grid().size();
        const Estimate estimate(m_rates, query, size);
        if constexpr (std::is_same_v<Listener, Trace>)
            listener.estimate = estimate;
        const std::uint64_t cheapestMove = this->setup().rules.cheapestMove();
        const auto keyOf = [&](Cell cell, Cost cost) {
            const std::uint64_t left = estimate(cell);
            return cost + costOf<Cost>(left, std::is_same_v<Cost, MovesThenCost> ? left * cheapestMove : left);
        };

        const Cost firstKey = keyOf(size.cellAt(query.start()), Cost{});
        m_front.restart(firstKey);
        m_front.open(query.start(), Nowhere, Cost{}, firstKey, listener);

        std::int64_t examined = 0;
        for (CellIndex cell = 0; (cell = m_front.next(listener)) >= 0;) {
            progress.pulse(++examined, size.cellCount());
            if (query.isGoal(cell)) {
                const auto arrivalAt = [this](CellIndex at) { return m_front.arrivalAt(at); };
                return {
                    .outcome = Outcome::Found, .path = this->pathTo(cell, arrivalAt, progress), .examined = examined};
            }
            const Cell place = size.cellAt(cell);
            m_front.expand(cell, [&](CellIndex other, Direction direction, Cost cost) {
                m_front.open(other, direction, cost, keyOf(neighbour(place, direction), cost), listener);
            });
        }
        return {.examined = examined};
    }

private:
    Estimate::Rates m_rates;
    Front<Cost, Queue> m_front;
};

} // namespace

PreparedSolver prepareAStar(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    MoveGrid grid(maze, setup.rules.diagonals, progress);
    const auto rates = Estimate::Rates::exact(setup.rules);
    const std::uint64_t rise = setup.rules.dearestMove() * grid.largestWeight() + rates.steepest();
    return makeSearch<BestFirst, Solver>(std::move(grid), setup.rules, rise, setup, rates);
}

} // namespace mazewright
