// A walk through everything that the editor can show.
#pragma once

#include "support/Editor.h"

namespace mazewright::testing {

/// Shows each page, panel, tool and dialog in turn, around a solved maze, and calls `visit` with the window on top.
void forEachScreen(Editor& editor, const std::function<void(QWidget& window, const QString& name)>& visit);

QList<QWidget*> visibleWidgetsOf(const QWidget& window);
/// For a failure's message.
QString describe(const QWidget& widget);

} // namespace mazewright::testing
