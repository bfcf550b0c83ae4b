// Cut, copy and paste through the system's clipboard, whole for Mazewright and as line art for other programs.
#pragma once

#include "editor/draw/SelectionController.h"
#include "editor/shell/FileController.h"

namespace mazewright {

void addClipboardActions(Workspace& workspace, FileController& filing, SelectionController& selection);

} // namespace mazewright
