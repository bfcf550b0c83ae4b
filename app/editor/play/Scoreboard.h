// Score, time and energy above the game, and the card that ends it.
#pragma once

#include "editor/play/PlayController.h"

namespace mazewright {

QWidget* createScoreboard(const PlayController& game, const Document& document);
/// Shows itself when the game is over, or cannot be played.
QWidget* createEndCard(const PlayController& game, const ViewState& view);

} // namespace mazewright
