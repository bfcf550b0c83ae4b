// What the editor remembers from one run to the next: theme, language, some switches and the window's place.
#pragma once

#include "editor/Workspace.h"

namespace mazewright {

/// Applies the remembered theme and language. `language`, if given, holds for this run alone.
void applyPreferences(const QString& language = {});

/// Call it once all other actions are there, since it sets some of them.
void addPreferenceActions(Workspace& workspace);

void restorePlace(QWidget& window);
void rememberPlace(const QWidget& window);

} // namespace mazewright
