// A worksheet has a title, labels and a footer around its maze.
#pragma once

#include "formats/pictures/Ink.h"

namespace mazewright {

/// The part of `bounds` that is the maze, if most of the ink lies within one border that stands clear of the rest.
/// Otherwise all of it.
QRect withoutCaptions(const Ink& ink, const QRect& bounds);

} // namespace mazewright
