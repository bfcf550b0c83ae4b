// Score, time and energy above the game, and the card that ends it.
#pragma once

#include "editor/play/PlayController.h"

namespace mazewright {

QWidget* createScoreboard(Workspace& workspace, const PlayController& game);
/// Shows itself when the game is over, or cannot be played.
QWidget* createEndCard(Workspace& workspace, const PlayController& game);

} // namespace mazewright
