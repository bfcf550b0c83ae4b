// A list of the window's shortcuts, read from its actions.
#pragma once

class QWidget;

namespace mazewright {

void showShortcutSheet(QWidget* window);

} // namespace mazewright
