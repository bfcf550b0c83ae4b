// What the autopilot makes of ghosts.
#pragma once

#include "play/Game.h"

namespace mazewright {

/// One for each ghost that can get at the runner. A square shrinks so as to leave the runner outside.
std::vector<FreeSpace::Box> ghostSquares(const Game& game);
/// Whether a ghost is near enough to run from.
bool isThreatened(const Game& game);
/// Nothing if the runner is cornered.
std::optional<double> headingAwayFromGhosts(const Game& game);
bool shouldJump(const Game& game, double heading);

} // namespace mazewright
