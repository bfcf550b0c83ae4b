// Our solvers beside Boost.Graph's A*, on the same queries.
#include "benchmarks/Bench.h"
#include "search/Run.h"
#include "support/Samples.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <numbers>

namespace mazewright::bench {
namespace {

struct Arc
{
    double length = 0;
};
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Arc, boost::no_property,
                                                 unsigned, unsigned>;

/// Boost's documented way to stop a search early is to throw.
class GoalReached : public std::exception
{};

struct StopAtGoal : boost::default_astar_visitor
{
    unsigned goal = 0;

    void examine_vertex(unsigned vertex, const Graph&) const // NOLINT(readability-identifier-naming)
    {
        if (vertex == goal)
            throw GoalReached();
    }
};

/// The graph has only the floor cells, and is built before the clock starts.
class BoostAStar
{
public:
    explicit BoostAStar(const Maze& maze) : m_size(maze.size()), m_vertexOf(m_size.cellCount())
    {
        forEachCell(m_size, [&](Cell cell) {
            m_vertexOf[m_size.indexOf(cell)] = unsigned(m_cells.size());
            if (maze.isFloor(cell))
                m_cells.push_back(cell);
        });
        Progress progress;
        const MoveGrid grid(maze, Diagonals::Safe, progress);
        std::vector<std::pair<unsigned, unsigned>> ends;
        std::vector<Arc> arcs;
        for (CellIndex cell = 0; cell < m_size.cellCount(); ++cell) {
            forEachMove(grid.moves(cell), [&](Direction direction) {
                ends.emplace_back(m_vertexOf[cell], m_vertexOf[grid.step(cell, direction)]);
                arcs.push_back({isDiagonal(direction) ? std::numbers::sqrt2 : 1});
            });
        }
        m_graph = Graph(boost::edges_are_sorted, ends.begin(), ends.end(), arcs.begin(), unsigned(m_cells.size()));
        m_distances.resize(m_cells.size());
        m_ranks.resize(m_cells.size());
        m_parents.resize(m_cells.size());
        m_colours.resize(m_cells.size());
    }

    double length(const Scenario& scenario)
    {
        const auto octile = [&](unsigned vertex) {
            const int dx = std::abs(m_cells[vertex].x - scenario.goal.x);
            const int dy = std::abs(m_cells[vertex].y - scenario.goal.y);
            return std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
        };
        StopAtGoal visitor;
        visitor.goal = m_vertexOf[m_size.indexOf(scenario.goal)];
        try {
            boost::astar_search(m_graph, m_vertexOf[m_size.indexOf(scenario.start)], octile,
                                boost::weight_map(get(&Arc::length, m_graph))
                                    .predecessor_map(m_parents.data())
                                    .distance_map(m_distances.data())
                                    .rank_map(m_ranks.data())
                                    .color_map(m_colours.data())
                                    .visitor(visitor));
        } catch (const GoalReached&) {
            return m_distances[visitor.goal];
        }
        return 0;
    }

private:
    Size m_size;
    std::vector<unsigned> m_vertexOf;
    std::vector<Cell> m_cells;
    Graph m_graph;
    std::vector<double> m_distances;
    std::vector<double> m_ranks;
    std::vector<unsigned> m_parents;
    std::vector<boost::default_color_type> m_colours;
};

ScenarioResults bestRun(const Map& map, const std::string& solver, const std::vector<double>& lengths)
{
    Progress progress;
    ScenarioResults best = *solveScenarios(map.maze, map.scenarios, {solver}, progress);
    for (int run = 0; run < 2; ++run)
        best = std::min(best, *solveScenarios(map.maze, map.scenarios, {solver}, progress),
                        [](const auto& a, const auto& b) { return a.seconds < b.seconds; });
    for (std::size_t row = 0; row < lengths.size(); ++row) {
        if (std::abs(best.lengths[row].value_or(0) - lengths[row]) > 0.01)
            qFatal("%s and Boost differ on %s", solver.c_str(), map.name.c_str());
    }
    return best;
}

} // namespace

void search()
{
    struct Entry
    {
        std::string solver;
        Target target;
        std::vector<double> ratios = {};
        std::vector<double> nanoseconds = {};
        double longestSetup = 0;
    };
    // Boost stands in for Warthog at a ratio that was measured on Moving AI's maps, and that depends on their mix.
    const Target jumping = mapFiles(QStringLiteral("*.map")).empty() ? Target() : atLeast(79);
    std::vector<Entry> entries{{"astar", atLeast(3.7)}, {"dijkstra", {}}, {"jps", jumping}};
    for (const Map& map : maps()) {
        BoostAStar peer(map.maze);
        std::vector<double> lengths(map.scenarios.size());
        const double peerSeconds = bestSecondsOf([&] {
            std::ranges::transform(map.scenarios, lengths.begin(),
                                   [&](const Scenario& scenario) { return peer.length(scenario); });
        });
        for (Entry& entry : entries) {
            const ScenarioResults ours = bestRun(map, entry.solver, lengths);
            entry.ratios.push_back(peerSeconds / ours.seconds);
            entry.nanoseconds.push_back(ours.seconds * 1e9 / double(ours.examined));
            entry.longestSetup = std::max(entry.longestSetup, ours.setupSeconds);
            report(entry.solver + " against Boost's A* on " + map.name, entry.ratios.back(), "×");
        }
    }
    for (const Entry& entry : entries) {
        report(entry.solver + " against Boost's A*, geometric mean", geometricMean(entry.ratios), "×", entry.target);
        report(entry.solver + ", each cell examined", geometricMean(entry.nanoseconds), "ns");
        report(entry.solver + ", longest set-up", entry.longestSetup * 1000, "ms", atMost(30));
    }

    const Maze large = testing::grownMaze({4000, 4000});
    Progress progress;
    report("flood-fill, 4000², corner to corner",
           bestSecondsOf([&] { (void)solve(large, {"flood-fill"}, Recording::Never, progress); }), "s", atMost(0.3));
}

} // namespace mazewright::bench
