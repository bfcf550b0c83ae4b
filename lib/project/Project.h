// All that a .maze file holds.
#pragma once

#include "generate/Generation.h"
#include "play/GameSetup.h"
#include "project/Look.h"
#include "search/SolverSetup.h"

namespace mazewright {

struct Settings
{
    static constexpr int longestCaption = 300;

    SolverSetup solver = {};
    GeneratorSetup generator = {};
    std::vector<SolverSetup> panes = {}; ///< Of the Compare page; empty until the user chooses.
    GameSetup game = {};
    Look look = {};
    Heading heading = {};
    std::string caption = {}; ///< What a comparison is to show, in its author's words.

    std::vector<SolverSetup> panesInUse() const;
    bool operator==(const Settings&) const = default;
};

struct Project
{
    Maze maze;
    Settings settings = {};

    bool operator==(const Project&) const = default;
};

} // namespace mazewright
