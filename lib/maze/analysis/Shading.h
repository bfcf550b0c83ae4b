// A value for each cell that shows something about the maze as a whole.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"

namespace mazewright {

enum class ShadingKind { None, Unreachable, DeadEnds, Distance };
template <>
std::span<const Choice<ShadingKind>> choices();

struct Shading
{
    ShadingKind kind;
    Size size;
    /// 0 is unshaded. Distance runs from 1 at the start to 255; the other kinds mark with 255.
    std::vector<std::uint8_t> shades;
};

Shading shade(const Maze& maze, ShadingKind kind, Progress& progress);

} // namespace mazewright
