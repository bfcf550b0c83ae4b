// A search in words: its algorithm as a few lines, and what it does at one step. All of it is read from the trace.
#pragma once

#include "search/Run.h"

namespace mazewright {

struct Explanation
{
    int line = -1; ///< Of the pseudocode; -1 where there is nothing to say.
    Phrase sentence = {};
};

std::vector<Phrase> pseudocodeOf(const SolverInfo& solver);
Explanation explain(const RunFrame& frame);

} // namespace mazewright
