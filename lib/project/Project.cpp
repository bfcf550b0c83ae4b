#include "project/Project.h"
#include "search/Comparison.h"

namespace mazewright {

std::vector<SolverSetup> Settings::panesInUse() const
{
    return panes.empty() ? usualPanes(solver) : panes;
}

} // namespace mazewright
