// What tells a pane from the others in its title, the table and the plot.
#pragma once

#include <QIcon>

namespace mazewright {

QColor paneColour(int pane);
QChar paneLetter(int pane);
QIcon paneBadge(int pane);

} // namespace mazewright
