// The any-angle search as a solver, from cell centre to cell centre.
#include "search/Solvers.h"
#include "search/any-angle/AnyAngle.h"

namespace mazewright {
namespace {

class VisibilityGraph final : public Solver
{
public:
    VisibilityGraph(const Maze& maze, int level, const SolverSetup& setup, Progress& progress)
        : m_size(maze.size()),
          m_level(level),
          m_setup(setup),
          m_space(maze, level, setup.clearance, progress),
          m_hasTerrain(maze.terrainPlane().usedBits())
    {}

    Solution solve(const Query& query, Trace* trace, Progress& progress) override
    {
        std::vector<Point> goals;
        for (const CellIndex index : query.goals()) {
            if (const Cell goal = m_size.cellAt(index); goal.z == m_level)
                goals.push_back(centreOf(goal));
        }
        Route route = shortestRoute(m_space, centreOf(m_size.cellAt(query.start())), goals,
                                    trace ? &trace->sights : nullptr, progress);
        if (trace)
            recordTicks(*trace, route.examined);

        if (route.points.empty() || m_setup.exploreOnly)
            return {.outcome = route.points.empty() ? Outcome::NoPath : Outcome::Explored, .examined = route.examined};
        const auto legs = std::ssize(route.points) - 1;
        return {.outcome = Outcome::Found,
                .route = std::move(route.points),
                .level = m_level,
                .moves = legs,
                .cost = m_hasTerrain ? 0 : std::llround(route.length * m_setup.rules.sideCost),
                .hasCost = !m_hasTerrain,
                .length = route.length,
                .examined = route.examined};
    }

private:
    void recordTicks(Trace& trace, std::int64_t ticks) const
    {
        trace.sights.level = m_level;
        std::vector<CellIndex> cells(ticks);
        for (const SightLog::Node& node : trace.sights.nodes) {
            if (node.examinedAt <= ticks)
                cells[node.examinedAt - 1] = m_size.indexOf(cellOf(node.point(), m_level));
        }
        for (const CellIndex cell : cells)
            trace.close(cell);
    }

    Size m_size;
    int m_level;
    SolverSetup m_setup;
    FreeSpace m_space;
    bool m_hasTerrain;
};

} // namespace

PreparedSolver prepareVisibilityGraph(const Maze& maze, const SolverSetup& setup, Progress& progress)
{
    const int level = maze.start().value_or(Cell()).z;
    if (!maze.goals().empty() && std::ranges::count(maze.goals(), level, &Cell::z) == 0)
        return Error{Phrase("Solvers", "The visibility graph works on one level, and the start's level has no goal.")};
    return {std::make_unique<VisibilityGraph>(maze, level, setup, progress)};
}

} // namespace mazewright
