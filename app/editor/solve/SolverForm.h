// The fields of one solver's set-up.
#pragma once

#include "document/Document.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Form.h"
#include "search/Solvers.h"

namespace mazewright {

class SolverForm : public Form
{
    Q_OBJECT

public:
    explicit SolverForm(const Document& document);

    void setSetup(const SolverSetup& setup);

signals:
    void edited(const mazewright::SolverSetup& setup, mazewright::Gesture gesture);

private:
    void refresh();

    const Document& m_document;
    Fields<SolverSetup> m_fields;
    QComboBox* m_solver;
    QLabel* m_explanation;
    QLabel* m_warning;
    QWidget* m_diagonalCost;
    QWidget* m_diagonals;
    QWidget* m_mode;
    /// Fields that belong to one or two solvers, and are out of sight for the rest.
    std::vector<std::pair<QWidget*, SolverInfo::Trait>> m_specials;
};

} // namespace mazewright
