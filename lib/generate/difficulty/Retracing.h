// The steps by which a maze that was reworked is seen to grow.
#pragma once

#include "generate/GeneratorContext.h"

namespace mazewright {

/// Changes the context's maze into the other, a step at a time.
void stepTowards(const GeneratorContext& context, const Maze& last);
/// The same in place of all steps so far, with the walls growing from the border.
void growTowards(const GeneratorContext& context, const Maze& first, Maze last);

} // namespace mazewright
