// The page on which a maze is drawn, grown and solved.
#pragma once

#include "editor/Page.h"
#include "editor/control/Analysing.h"
#include "editor/control/Growing.h"
#include "editor/control/Selecting.h"
#include "editor/control/Solving.h"

namespace mazewright {

class Filing;

class EditPage : public Page
{
    Q_OBJECT

public:
    EditPage(Workspace& workspace, Filing& filing);

    const Growing& growing() const { return m_growing; }
    const Analysing& analysing() const { return m_analysing; }

    Canvas& canvas() override { return *m_canvas; }
    Timeline& timeline() override { return m_timeline; }

private:
    QWidget* createToolStrip();
    QWidget* createPanels();

    Workspace& m_workspace;
    Canvas* m_canvas;
    Timeline m_timeline;
    Growing m_growing;
    Solving m_solving;
    Selecting m_selecting;
    Analysing m_analysing;
};

} // namespace mazewright
