// The figures of the live analysis, its overlays, and the repairs.
#pragma once

#include "editor/analyse/AnalysisController.h"
#include "editor/widgets/Form.h"

namespace mazewright {

class Legend;

class AnalysisPanel : public Form
{
    Q_OBJECT

public:
    AnalysisPanel(AnalysisController& analysis, const ViewState& view, const QList<QAction*>& repairs);

protected:
    void showEvent(QShowEvent*) override { m_analysis.setWatched(true); }
    void hideEvent(QHideEvent*) override { m_analysis.setWatched(false); }

private:
    void refresh();

    const ViewState& m_view;
    AnalysisController& m_analysis;
    QLabel* m_verdict;
    std::vector<QLabel*> m_figures;
    Legend* m_legend;
};

} // namespace mazewright
