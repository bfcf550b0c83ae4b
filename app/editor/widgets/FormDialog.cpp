#include "editor/widgets/FormDialog.h"

#include "editor/widgets/Translation.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace mazewright {

FormDialog::FormDialog(const Phrase& title, const Phrase& acceptText, QWidget* parent)
    : QDialog(parent),
      m_form(new Form),
      m_body(new QHBoxLayout),
      m_problemLabel(plainLabel("warning")),
      m_buttonRow(new QHBoxLayout),
      m_buttons(new QDialogButtonBox)
{
    m_form->layout()->setContentsMargins({});
    m_problemLabel->setWordWrap(true);
    m_problemLabel->setObjectName(QStringLiteral("problem"));
    m_body->setSpacing(16);
    // A strut, unlike a minimum width, still lets long texts widen the form.
    auto* column = new QVBoxLayout;
    column->addStrut(300);
    column->addWidget(m_form);
    m_body->addLayout(column);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->addLayout(m_body, 1);
    layout->addWidget(m_problemLabel);
    layout->addLayout(m_buttonRow);
    m_buttonRow->addWidget(m_buttons, 1);

    // Buttons of our own, since Qt relabels its standard ones after a change of language.
    m_accept = withText(m_buttons->addButton(QString(), QDialogButtonBox::AcceptRole), acceptText);
    m_accept->setObjectName(QStringLiteral("accept"));
    m_accept->setDefault(true);
    withText(m_buttons->addButton(QString(), QDialogButtonBox::RejectRole), Phrase("Common", "Cancel"))
        ->setAutoDefault(false);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    keepTranslated(this, [this, title] {
        setWindowTitle(translated(title));
        setProblem(m_problem);
    });
}

void FormDialog::setPreview(QWidget* preview)
{
    m_body->insertWidget(0, preview, 1);
}

QPushButton* FormDialog::addAlternative(const Phrase& text, int result)
{
    QPushButton* button = withText(new QPushButton, text);
    // Within the box, Tab would skip the buttons that came before this one. Joining again puts the box last.
    m_buttons->setParent(nullptr);
    m_buttonRow->addWidget(button);
    m_buttonRow->addWidget(m_buttons, 1);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, result] { done(result); });
    return button;
}

void FormDialog::setProblem(const Phrase& problem)
{
    m_problem = problem;
    m_problemLabel->setText(translated(problem));
    m_problemLabel->setVisible(!problem.isEmpty());
    m_accept->setEnabled(problem.isEmpty());
}

} // namespace mazewright
