// The files last opened or saved, remembered across runs.
#pragma once

#include <QStringList>

namespace mazewright::recentFiles {

/// The latest first.
QStringList list();
void add(const QString& path);
void remove(const QString& path);
void clear();

} // namespace mazewright::recentFiles
