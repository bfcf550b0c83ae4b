// The actions that change the document as a whole: undo and redo, size, shape, levels and repairs.
#pragma once

#include "editor/Workspace.h"

namespace mazewright {

void addEditingActions(Workspace& workspace);

/// Makes one undo step of a change that may take long. It runs on a worker, so it must own all that it uses.
/// Returns false if the user cancelled.
bool transformMaze(Workspace& workspace, const Phrase& text, const std::function<void(Maze&, Progress&)>& change,
                   Gesture gesture = Gesture::None);
/// The same for a change that can be refused.
bool replaceMaze(Workspace& workspace, const Phrase& text,
                 const std::function<Result<Maze>(const Maze&, Progress&)>& make, Gesture gesture = Gesture::None);

/// For what missingFrom() has found, so that nothing goes in silence.
void tellMissing(Workspace& workspace, const std::vector<Phrase>& missing);

} // namespace mazewright
