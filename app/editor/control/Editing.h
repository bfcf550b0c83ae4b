// The actions that change the document as a whole: undo, redo, resize and clear.
#pragma once

#include "editor/Workspace.h"

namespace mazewright {

void addEditingActions(Workspace& workspace);

/// Makes one undo step of a change that may take long. It runs on a worker, so it must own all that it uses.
void transformMaze(Workspace& workspace, const Phrase& text, const std::function<void(Maze&, Progress&)>& change);

} // namespace mazewright
