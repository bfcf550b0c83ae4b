// What the user sees of recovery: the offer at the start, and a warning when no copy can be kept.
#pragma once

#include "document/Recovery.h"
#include "editor/Workspace.h"

namespace mazewright {

class Recovering : public Recovery
{
public:
    explicit Recovering(Workspace& workspace);

    /// Asks about each abandoned copy, and has `blankDocument()` restore those that are wanted.
    void offerCopies(const std::function<Recovering&()>& blankDocument);

private:
    Workspace& m_workspace;
};

} // namespace mazewright
