// Where each action stands in the menus and on the tool bar.
#pragma once

#include "editor/control/Filing.h"

class QMenuBar;
class QToolBar;

namespace mazewright {

void fillMenus(QMenuBar& bar, Workspace& workspace, Filing& filing);
QToolBar* createMainBar(Workspace& workspace);

} // namespace mazewright
