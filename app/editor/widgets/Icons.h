// The line icons in resources/icons, drawn in the palette's text colour at whatever size the screen needs.
#pragma once

#include <QIcon>

namespace mazewright {

/// An invalid `colour` follows the palette.
QIcon icon(std::string_view name, const QColor& colour = {});

} // namespace mazewright
