// The page on which solvers race one another.
#pragma once

#include "editor/Page.h"
#include "editor/compare/CompareExport.h"
#include "editor/compare/PaneGrid.h"

namespace mazewright {

class CompareBar;
class Filing;

class ComparePage : public Page
{
    Q_OBJECT

public:
    ComparePage(Workspace& workspace, const Filing& filing);

    Canvas& canvas() override { return m_grid->canvas(0); }
    Timeline& timeline() override { return m_race->timeline(); }
    std::optional<ShownComparison> shown() { return shownComparison(m_workspace, m_filing, *m_race, *m_bar); }

private:
    QWidget* createResults();
    QWidget* createSettings();
    QWidget* createLegend();
    QWidget* createPanels();

    Workspace& m_workspace;
    const Filing& m_filing;
    Race* m_race;
    CompareBar* m_bar;
    PaneGrid* m_grid;
};

} // namespace mazewright
