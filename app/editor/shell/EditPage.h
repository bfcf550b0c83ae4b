// The page on which a maze is drawn, grown and solved.
#pragma once

#include "editor/analyse/AnalysisController.h"
#include "editor/canvas/Page.h"
#include "editor/draw/SelectionController.h"
#include "editor/grow/GrowController.h"
#include "editor/solve/SolveController.h"

namespace mazewright {

class FileController;

class EditPage : public Page
{
    Q_OBJECT

public:
    EditPage(Workspace& workspace, FileController& filing);

    const GrowController& growing() const { return m_growing; }
    const AnalysisController& analysis() const { return m_analysis; }

    Canvas& canvas() override { return *m_canvas; }
    Timeline& timeline() override { return m_timeline; }

private:
    QWidget* createToolStrip();
    QWidget* createPanels();

    Workspace& m_workspace;
    Canvas* m_canvas;
    Timeline m_timeline;
    GrowController m_growing;
    SolveController m_solver;
    SelectionController m_selection;
    AnalysisController m_analysis;
};

} // namespace mazewright
