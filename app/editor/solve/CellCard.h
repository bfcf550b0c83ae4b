// The card beside the pointer that tells what a search knows of a cell, at any zoom.
#pragma once

#include "editor/canvas/Canvas.h"

namespace mazewright {

/// The card lives and dies with the canvas.
void addCellCard(Canvas& canvas);

} // namespace mazewright
