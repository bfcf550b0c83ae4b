// The page on which solvers race one another.
#pragma once

#include "editor/canvas/Page.h"
#include "editor/compare/CompareExport.h"
#include "editor/compare/PaneGrid.h"

namespace mazewright {

class CompareBar;
class FileController;

class ComparePage : public Page
{
    Q_OBJECT

public:
    ComparePage(Workspace& workspace, const FileController& filing);

    Canvas& canvas() override { return m_grid->canvas(0); }
    Timeline& timeline() override { return m_comparison->timeline(); }
    std::optional<ShownComparison> shown() { return shownComparison(m_workspace, m_filing, *m_comparison, *m_bar); }

private:
    QWidget* createResults();
    QWidget* createSettings();
    QWidget* createLegend();
    QWidget* createPanels();

    Workspace& m_workspace;
    const FileController& m_filing;
    CompareController* m_comparison;
    CompareBar* m_bar;
    PaneGrid* m_grid;
};

} // namespace mazewright
