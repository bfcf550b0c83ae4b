// The system's file dialogs, filled from the table of formats. They give an empty path if the user cancels.
#pragma once

#include "document/Saveable.h"
#include "formats/Formats.h"

class QWidget;

namespace mazewright {

/// A path beside the document's file, with its name and that ending.
QString suggestedPath(const Saveable& document, std::string_view ending);

/// The question is given the file's name.
bool confirmReplacing(QWidget* parent, const Phrase& question, const QString& path);

QString askPathOfPicture(QWidget* parent);
/// It offers all that holds one maze, and `also`.
QStringList askPathsToOpen(QWidget* parent, const Phrase& title, const QString& folder, const Format* also = nullptr);
/// The path has an ending of one of the formats.
QString askPathToWrite(QWidget* parent, const Phrase& title, std::span<const Format> formats,
                       const QString& suggestion);

} // namespace mazewright
