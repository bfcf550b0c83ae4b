// Small mazes that each make one point, set up on the Compare page.
#pragma once

#include "project/Project.h"

namespace mazewright {

struct Example
{
    std::string_view id; ///< Also the name of its file in resources/examples.
    Phrase name;
    Phrase lesson;
    std::vector<SolverSetup> panes;

    Project load() const;
};

std::span<const Example> examples();

} // namespace mazewright
