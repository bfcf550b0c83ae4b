// The export action, which remembers its choices for as long as the window is open.
#pragma once

#include "editor/control/Filing.h"
#include "editor/dialogs/ExportDialog.h"

namespace mazewright {

class Canvas;

/// Runs `write` on a worker, and tells the user how it went.
void awaitExport(Workspace& workspace, const QString& path, const std::function<Status(Progress&)>& write);

class Exporting
{
public:
    Exporting(Workspace& workspace, const Filing& filing, const Canvas& canvas);

private:
    void ask();

    Workspace& m_workspace;
    const Filing& m_filing;
    const Canvas& m_canvas;
    ExportOrder m_choices;
    Size m_chosenFor{0, 0, 0};
};

} // namespace mazewright
