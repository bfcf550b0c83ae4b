// Dijkstra's search from the start and from the goals in turns.
#include "search/Solvers.h"
#include "search/best-first/Frontier.h"

namespace mazewright {
namespace {

template <class Cost, class Queue>
class Bidirectional final : public GridSolver<Bidirectional<Cost, Queue>>
{
public:
    Bidirectional(MoveGrid grid, std::uint64_t rise, const SolverSetup& setup)
        : GridSolver<Bidirectional>(std::move(grid), setup),
          m_forward(this->grid(), setup.rules, rise),
          m_backward(this->grid(), setup.rules, rise)
    {}

    template <class Listener>
    Solution search(const Query& query, Listener& listener, Progress& progress)
    {
        CellIndex meeting = -1;
        Cost best = ~Cost{};
        const auto reach = [&](auto& frontier, const auto& other, CellIndex cell, Direction arrival, Cost cost) {
            frontier.open(cell, arrival, cost, cost, listener);
            if (other.hasReached(cell) && cost + other.costTo(cell) < best) {
                best = cost + other.costTo(cell);
                meeting = cell;
            }
        };
        m_forward.restart({});
        m_backward.restart({});
        reach(m_forward, m_backward, query.start(), Nowhere, {});
        for (const CellIndex goal : query.goals())
            reach(m_backward, m_forward, goal, Nowhere, {});

        // The first meeting need not be the best. None can beat it once the two radii add up to its cost.
        std::int64_t examined = 0;
        std::array<Cost, 2> radii{};
        const auto advance = [&](auto& frontier, const auto& other, Cost& radius) {
            const CellIndex cell = frontier.next(listener);
            if (cell < 0)
                return false;
            progress.pulse(++examined, this->grid().size().cellCount());
            radius = frontier.costTo(cell);
            if (!this->grid().isPlain())
                other.prefetchMarks(cell);
            frontier.expand(cell, [&](CellIndex next, Direction direction, Cost cost) {
                reach(frontier, other, next, direction, cost);
            });
            return radii[0] + radii[1] < best;
        };
        while (advance(m_forward, m_backward, radii[0]) && advance(m_backward, m_forward, radii[1])) {
        }
        if (meeting < 0)
            return {.examined = examined};

        Solution solution =
            this->found(meeting, [this](CellIndex at) { return m_forward.arrivalAt(at); }, examined, progress);
        const auto rest = this->pathTo(meeting, [this](CellIndex at) { return m_backward.arrivalAt(at); }, progress);
        solution.path.insert(solution.path.end(), rest.rbegin() + !rest.empty(), rest.rend());
        return solution;
    }

private:
    Frontier<Cost, Queue, MainLayer> m_forward;
    Frontier<Cost, Queue, SecondLayer> m_backward;
};

} // namespace

PreparedSolver prepareBidirectional(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    MoveGrid grid(maze, setup.rules.diagonals, progress);
    const std::uint64_t rise = grid.dearestMove(setup.rules) * grid.largestWeight();
    // Two frontiers' costs are added, which takes room for a path twice as long.
    return makeSearch<Bidirectional, Solver, 2>(std::move(grid), setup.rules, rise, setup);
}

} // namespace mazewright
