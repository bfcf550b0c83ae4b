// Where each action stands in the menus and on the tool bar.
#pragma once

#include "editor/shell/FileController.h"

class QMenuBar;
class QToolBar;

namespace mazewright {

void fillMenus(QMenuBar& bar, Workspace& workspace, FileController& filing);
QToolBar* createMainBar(Workspace& workspace);

} // namespace mazewright
