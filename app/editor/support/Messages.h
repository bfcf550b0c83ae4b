// Questions and errors that the user has to answer. Their text is never read as HTML.
#pragma once

#include "base/Result.h"

#include <QMessageBox>

namespace mazewright {

int ask(QWidget* parent, const Phrase& question, QMessageBox::StandardButtons answers,
        QMessageBox::StandardButton usual);
void showError(QWidget* parent, const Phrase& headline, const Error& error);

} // namespace mazewright
