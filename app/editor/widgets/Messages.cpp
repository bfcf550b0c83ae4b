#include "editor/widgets/Messages.h"

#include "language/Language.h"
#include <QPushButton>

namespace mazewright {
namespace {

int showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons answers,
                QMessageBox::StandardButton usual)
{
    QMessageBox box(icon, QStringLiteral("Mazewright"), {}, answers, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setDefaultButton(usual);
    return box.exec();
}

} // namespace

int ask(QWidget* parent, const Phrase& question, QMessageBox::StandardButtons answers,
        QMessageBox::StandardButton usual)
{
    return showMessage(parent, QMessageBox::Question, translated(question), answers, usual);
}

std::optional<int> choose(QWidget* parent, const Phrase& question, const std::vector<Phrase>& answers,
                          const Phrase& backOut)
{
    QMessageBox box(QMessageBox::Question, QStringLiteral("Mazewright"), {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(translated(question));
    QList<QPushButton*> buttons;
    for (const Phrase& answer : answers)
        buttons << box.addButton(translated(answer), QMessageBox::AcceptRole);
    box.setEscapeButton(box.addButton(translated(backOut), QMessageBox::RejectRole));
    box.setDefaultButton(buttons.first());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return chosen < 0 ? std::nullopt : std::optional(int(chosen));
}

void showError(QWidget* parent, const Phrase& headline, const Error& error)
{
    // A paragraph that opens with a file's name would take its direction from that.
    const QString gap = isRightToLeft() ? QStringLiteral("\n\n\u200f") : QStringLiteral("\n\n");
    showMessage(parent, QMessageBox::Warning, translated(headline) + gap + translated(error), QMessageBox::Ok,
                QMessageBox::Ok);
}

} // namespace mazewright
