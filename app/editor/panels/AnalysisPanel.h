// The figures of the live analysis, its overlays, and the repairs.
#pragma once

#include "editor/control/Analysing.h"
#include "editor/support/Form.h"

namespace mazewright {

class Legend;

class AnalysisPanel : public Form
{
    Q_OBJECT

public:
    AnalysisPanel(Workspace& workspace, Analysing& analysing);

protected:
    void showEvent(QShowEvent*) override { m_analysing.setWatched(true); }
    void hideEvent(QHideEvent*) override { m_analysing.setWatched(false); }

private:
    void refresh();

    Workspace& m_workspace;
    Analysing& m_analysing;
    QLabel* m_verdict;
    std::vector<QLabel*> m_figures;
    Legend* m_legend;
};

} // namespace mazewright
