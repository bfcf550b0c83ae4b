// A way from cell to cell, for mazes in which the any-angle search does not work.
#pragma once

#include "play/Arena.h"

#include <functional>

namespace mazewright {

/// To the nearest target, through the centres of cells and the middles of their sides, and up or down stairs. It keeps
/// out of cells that are `isShunned`, and is empty if there is no such way.
std::vector<Place> routeByCells(const Arena& arena, Place from, std::span<const Place> targets, Progress& progress,
                                const std::function<bool(Cell)>& isShunned = {});

} // namespace mazewright
