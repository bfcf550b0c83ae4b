// The fields of one solver's set-up.
#pragma once

#include "editor/support/Fields.h"
#include "editor/support/Form.h"

namespace mazewright {

class SolverForm : public Form
{
    Q_OBJECT

public:
    SolverForm();

    void setSetup(const SolverSetup& setup);

signals:
    void edited(const mazewright::SolverSetup& setup, mazewright::Gesture gesture);

private:
    void refresh();

    Fields<SolverSetup> m_fields;
    QLabel* m_explanation;
    QWidget* m_diagonalCost;
    QWidget* m_mode;
};

} // namespace mazewright
