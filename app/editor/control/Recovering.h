// What the user sees of recovery: the offer at the start, and a warning when no copy can be kept.
#pragma once

#include "document/Recovery.h"
#include "editor/Workspace.h"

namespace mazewright {

class Recovering : public Recovery
{
public:
    explicit Recovering(Workspace& workspace);

    /// Asks about each abandoned copy, until one is restored.
    void offerCopies();

private:
    Workspace& m_workspace;
};

} // namespace mazewright
