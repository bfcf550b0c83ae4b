// A list of the window's shortcuts, read from its actions.
#pragma once

class QWidget;

namespace mazewright {

void showShortcuts(QWidget* window);

} // namespace mazewright
