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
    QAction* presentAction() const { return m_present; }
    QAction* captionAction() const { return m_bar->captionAction(); }

    Canvas& canvas() override { return m_grid->canvas(0); }
    Timeline* timeline() override { return &m_comparison->timeline(); }
    void setActive(bool active) override { m_comparison->setActive(active); }
    bool solve() override;
    std::optional<PageContent> content() override;

signals:
    void showRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void present();
    QWidget* createResults();
    QWidget* createSettings();
    QWidget* createLegend();
    QWidget* createPanels();

    Document& m_document;
    const ViewState& m_view;
    CompareController* m_comparison;
    QAction* m_present;
    CompareBar* m_bar;
    PaneGrid* m_grid;
    QWidget* m_plot;
};

} // namespace mazewright
