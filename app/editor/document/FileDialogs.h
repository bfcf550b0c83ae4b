// The system's file dialogs, filled from the table of formats. They give an empty path if the user cancels.
#pragma once

#include "formats/Formats.h"

class QWidget;

namespace mazewright {

/// The question is given the file's name.
bool confirmReplacing(QWidget* parent, const Phrase& question, const QString& path);
QString askPathToOpen(QWidget* parent, const QString& folder);
QStringList askPathsToOpen(QWidget* parent, const QString& folder);
/// The path has an ending of one of the formats.
QString askPathToWrite(QWidget* parent, const Phrase& title, std::span<const Format> formats,
                       const QString& suggestion);

} // namespace mazewright
