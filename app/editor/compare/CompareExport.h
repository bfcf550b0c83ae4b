// The actions that export a race as a picture and as CSV.
#pragma once

#include "editor/compare/Race.h"
#include "editor/control/Filing.h"

namespace mazewright {

void addCompareExportActions(Workspace& workspace, const Filing& filing, Race& race);

} // namespace mazewright
