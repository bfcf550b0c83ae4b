// Score, time and energy above the game, and the card that ends it.
#pragma once

#include "editor/play/Playing.h"

namespace mazewright {

QWidget* createScoreboard(Workspace& workspace, const Playing& playing);
/// Shows itself when the game is over, or cannot be played.
QWidget* createEndCard(Workspace& workspace, const Playing& playing);

} // namespace mazewright
