// Everything that a user chooses about a search.
#pragma once

#include "maze/Rules.h"

#include <string>

namespace mazewright {

struct SolverSetup
{
    std::string algorithm = "astar";
    Rules rules = {};
    bool exploreOnly = false;

    bool operator==(const SolverSetup&) const = default;
};

} // namespace mazewright
