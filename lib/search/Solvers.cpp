#include "search/Solvers.h"

#include "search/best-first/Estimate.h"

namespace mazewright {

bool SolverInfo::isSpoiledBy(const SolverSetup& setup) const
{
    return has(UsesWeight) &&
           Estimate::Rates::of(setup.rules, setup.heuristic, setup.weight).overestimates(setup.rules);
}

std::span<const SolverInfo> solvers()
{
    using enum SolverInfo::Trait;
    constexpr unsigned bestFirst = UsesMode | UsesDiagonals | HasFrontier;
    static const auto open = Phrase("Legend", "Open");
    static const auto closed = Phrase("Legend", "Closed");
    static const std::vector<SolverInfo> table{
        {"astar",
         Phrase("Solvers", "A*"),
         Phrase("Solvers", "Always examines the open cell with the least f: the cost so far, g, plus an estimate of "
                           "the rest, h. While h never overestimates, the path is the best one."),
         prepareAStar,
         bestFirst | UsesHeuristic | UsesWeight | Optimal,
         CellNumbers::CostAndEstimate,
         {open, closed}},
        {"dijkstra",
         Phrase("Solvers", "Dijkstra"),
         Phrase("Solvers", "Always examines the open cell that is cheapest to reach. The path is the best one, but the "
                           "search spreads evenly, knowing nothing of the goal."),
         prepareDijkstra,
         bestFirst | Optimal,
         CellNumbers::Cost,
         {open, closed}},
        {"greedy",
         Phrase("Solvers", "Greedy"),
         Phrase("Solvers", "Always examines the open cell that looks nearest to the goal, whatever it cost to get "
                           "there. It is quick in the open, and easily lured into a detour."),
         prepareGreedy,
         bestFirst | UsesHeuristic,
         CellNumbers::Estimate,
         {open, closed}},
        {"bidirectional",
         Phrase("Solvers", "Bidirectional"),
         Phrase("Solvers", "Runs Dijkstra's search from the start and from the goals in turns. It goes on after they "
                           "first meet, until no better meeting is possible."),
         prepareBidirectional,
         bestFirst | Optimal,
         CellNumbers::Cost,
         {open, closed, Phrase("Legend", "Open from the goal"), Phrase("Legend", "Closed from the goal")}},
        {"jps",
         Phrase("Solvers", "Jump point search"),
         Phrase("Solvers", "A* that leaps along straight lines and stops only where an obstacle makes a turn "
                           "worthwhile. The path is the best one, and only those jump points count as examined."),
         prepareJumpPoint,
         bestFirst | Optimal | NeedsPlainGrid,
         CellNumbers::CostAndEstimate,
         {Phrase("Legend", "Open jump point"), Phrase("Legend", "Closed jump point"), Phrase("Legend", "Leapt over")}},
        {"flood-fill",
         Phrase("Solvers", "Flood fill (breadth-first)"),
         Phrase("Solvers", "Spreads from the start one wave at a time, then follows falling numbers back from the "
                           "goal. It finds the fewest moves and pays no heed to cost."),
         prepareFloodFill,
         UsesDiagonals | HasFrontier,
         CellNumbers::Wave,
         {Phrase("Legend", "Newest wave"), Phrase("Legend", "Flooded")}},
        {"depth-first",
         Phrase("Solvers", "Depth first"),
         Phrase("Solvers", "Goes on to a new cell for as long as there is one, and backs up when there is none. It "
                           "finds a path, but seldom a short one."),
         prepareDepthFirst,
         UsesDiagonals | HasFrontier,
         CellNumbers::None,
         {Phrase("Legend", "On the trail"), Phrase("Legend", "Given up")}},
        {"tremaux",
         Phrase("Solvers", "Trémaux"),
         Phrase("Solvers", "Walks the maze with chalk, and turns round where a new passage leads to a known place. No "
                           "passage is walked more than twice, and those marked once are the path."),
         prepareTremaux,
         HasFrontier,
         CellNumbers::None,
         {Phrase("Legend", "Marked once"), Phrase("Legend", "Marked twice")}},
        {"dead-end-filling",
         Phrase("Solvers", "Dead-end filling"),
         Phrase("Solvers", "Looks at the whole maze and fills each dead end back to its junction. What is left is the "
                           "path; if loops are left too, a flood picks one way."),
         prepareDeadEndFilling,
         HasFrontier,
         CellNumbers::None,
         {{{}, Phrase("Legend", "Filled"), Phrase("Legend", "Newest wave"), Phrase("Legend", "Flooded")}}},
        {"wall-follower",
         Phrase("Solvers", "Wall follower"),
         Phrase("Solvers", "Keeps one hand on the wall and needs no memory. It solves any maze without loops, but "
                           "circles for ever if the goal is not on the wall that it follows."),
         prepareWallFollower,
         UsesHand,
         CellNumbers::None,
         {Phrase("Legend", "Walked")}},
        {"visibility-graph",
         Phrase("Solvers", "Visibility graph"),
         Phrase("Solvers", "Runs Dijkstra's search over the corners of the obstacles, joined wherever they see each "
                           "other. The path is the shortest at any angle, and ignores terrain."),
         prepareVisibilityGraph,
         UsesClearance | HasFrontier | Optimal | NeedsPlainGrid,
         CellNumbers::None,
         {Phrase("Legend", "Corner in sight"), Phrase("Legend", "Corner examined")}},
    };
    return table;
}

Result<const SolverInfo*> findSolver(const std::string& id)
{
    if (const SolverInfo* solver = findById(solvers(), id))
        return solver;
    return Error{Phrase("Solvers", "There is no solver “%1”. There are: %2.").arg(id).arg(listIds(solvers()))};
}

} // namespace mazewright
