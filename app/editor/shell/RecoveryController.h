// What the user sees of recovery: the offer at the start, and a warning when no copy can be kept.
#pragma once

#include "document/Recovery.h"
#include "editor/Workspace.h"

namespace mazewright {

class RecoveryController : public Recovery
{
public:
    explicit RecoveryController(Workspace& workspace);

    /// Asks about each abandoned copy, and has `blankDocument()` restore those that are wanted.
    void offerCopies(const std::function<RecoveryController&()>& blankDocument);

private:
    Workspace& m_workspace;
};

} // namespace mazewright
