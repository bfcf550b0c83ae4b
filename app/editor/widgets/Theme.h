// The light and dark looks of the application.
#pragma once

#include "base/Table.h"
#include "render/Style.h"

namespace mazewright {

enum class Theme { System, Light, Dark };
template <>
std::span<const Choice<Theme>> choices();

void applyTheme(Theme theme);
/// The maze's colours under the current theme.
Colours canvasColours();
QColor warningColour();

} // namespace mazewright
