// A dialog with a form, an optional preview beside it, a line for what is wrong, and two buttons.
#pragma once

#include "editor/widgets/Form.h"

#include <QDialog>

class QDialogButtonBox;
class QHBoxLayout;

namespace mazewright {

class FormDialog : public QDialog
{
    Q_OBJECT

public:
    FormDialog(const Phrase& title, const Phrase& acceptText, QWidget* parent);

protected:
    Form& form() { return *m_form; }
    void setPreview(QWidget* preview);
    /// While there is a problem, the dialog cannot be accepted. An empty phrase means none.
    void setProblem(const Phrase& problem);
    /// Another way to accept, which ends the dialog with `result`.
    QPushButton* addAlternative(const Phrase& text, int result);

private:
    Form* m_form;
    QHBoxLayout* m_body;
    QLabel* m_problemLabel;
    QHBoxLayout* m_buttonRow;
    QDialogButtonBox* m_buttons;
    QPushButton* m_accept;
    Phrase m_problem;
};

} // namespace mazewright
