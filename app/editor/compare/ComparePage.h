// The page on which solvers race one another.
#pragma once

#include "editor/canvas/Page.h"
#include "editor/compare/CompareBar.h"
#include "editor/compare/PaneGrid.h"

namespace mazewright {

class ComparePage : public Page
{
    Q_OBJECT

public:
    ComparePage(Document& document, const ViewState& view, StatusReporter& status, QAction* panelShown,
                QAction* resultsShown, QWidget* parent);

    const CompareController::Actions& actions() const { return m_comparison->actions(); }

    Canvas& canvas() override { return m_grid->canvas(0); }
    Timeline* timeline() override { return &m_comparison->timeline(); }
    void setActive(bool active) override { m_comparison->setActive(active); }
    bool solve() override;
    std::optional<PageContent> content() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* createResults();
    QWidget* createSettings();
    QWidget* createLegend();
    QWidget* createPanels();

    const Document& m_document;
    const ViewState& m_view;
    CompareController* m_comparison;
    CompareBar* m_bar;
    PaneGrid* m_grid;
    QWidget* m_plot;
};

} // namespace mazewright
