// The solver's settings, and under them what it found.
#pragma once

#include "editor/solve/SolveController.h"

class QLabel;

namespace mazewright {

class Legend;

class SolvePanel : public QWidget
{
    Q_OBJECT

public:
    SolvePanel(Document& document, const ViewState& view, const SolveController& solver);

private:
    QWidget* createSettings();
    QWidget* createResult();
    void refreshResult();

    Document& m_document;
    const ViewState& m_view;
    const SolveController& m_solver;
    QLabel* m_outcome;
    std::array<QLabel*, 4> m_figures{};
    Legend* m_legend;
};

} // namespace mazewright
