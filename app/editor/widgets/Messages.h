// Questions and errors that the user has to answer. Their text is never read as HTML.
#pragma once

#include "base/Result.h"

#include <QMessageBox>

namespace mazewright {

int ask(QWidget* parent, const Phrase& question, QMessageBox::StandardButtons answers,
        QMessageBox::StandardButton usual);
/// Gives the number of the answer, of which the first is the usual one, or nothing if the user backs out.
std::optional<int> choose(QWidget* parent, const Phrase& question, const std::vector<Phrase>& answers,
                          const Phrase& backOut = Phrase("Common", "Cancel"));
void showError(QWidget* parent, const Phrase& headline, const Error& error);

} // namespace mazewright
