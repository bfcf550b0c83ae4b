// Cut, copy and paste through the system's clipboard, whole for Mazewright and as line art for other programs.
#pragma once

#include "editor/control/Filing.h"
#include "editor/control/Selecting.h"

namespace mazewright {

void addClipboardActions(Workspace& workspace, Filing& filing, Selecting& selecting);

} // namespace mazewright
