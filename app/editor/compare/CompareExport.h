// The actions that export a race as a picture, a GIF or CSV.
#pragma once

#include "editor/compare/CompareBar.h"
#include "editor/control/Filing.h"

namespace mazewright {

void addCompareExportActions(Workspace& workspace, const Filing& filing, Race& race, const CompareBar& bar);

} // namespace mazewright
