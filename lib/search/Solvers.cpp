#include "search/Solvers.h"

namespace mazewright {

std::span<const SolverInfo> solvers()
{
    using enum SolverInfo::Option;
    static const auto open = Phrase("Legend", "Open");
    static const auto closed = Phrase("Legend", "Closed");
    static const std::vector<SolverInfo> table{
        {"astar",
         Phrase("Solvers", "A*"),
         Phrase("Solvers", "Always examines the open cell with the least f: the cost so far, g, plus an estimate of "
                           "the rest, h. While h never overestimates, the path is the best one."),
         prepareAStar,
         UsesMode,
         CellNumbers::CostAndEstimate,
         {open, closed}},
        {"flood-fill",
         Phrase("Solvers", "Flood fill"),
         Phrase("Solvers", "Spreads from the start one wave at a time, then follows falling numbers back from the "
                           "goal. It finds the fewest moves and pays no heed to cost."),
         prepareFloodFill,
         0,
         CellNumbers::Wave,
         {Phrase("Legend", "Newest wave"), Phrase("Legend", "Flooded")}},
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
