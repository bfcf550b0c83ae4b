// Makes a finished maze as easy or as hard as is asked, by swapping walls for passages.
#pragma once

#include "generate/GeneratorContext.h"

namespace mazewright {

/// The maze of the context after the swaps. They spare what is drawn, the levels marked in `isFinished`, and the walls
/// that `spared` has if it is given. Where that leaves too little room, it comes as near to the grade as it can.
Maze reworked(const GeneratorContext& context, Difficulty grade, const std::vector<bool>& isFinished,
              const Maze* spared);

} // namespace mazewright
