#include "editor/document/RecentFiles.h"

#include <QSettings>

namespace mazewright::recentFiles {
namespace {

constexpr QLatin1StringView key("recentFiles");
constexpr qsizetype most = 10;

} // namespace

QStringList list()
{
    return QSettings().value(key).toStringList();
}

void add(const QString& path)
{
    remove(path);
    QSettings().setValue(key, (QStringList{path} + list()).mid(0, most));
}

void remove(const QString& path)
{
    QStringList paths = list();
    if (paths.removeAll(path))
        QSettings().setValue(key, paths);
}

void clear()
{
    QSettings().remove(key);
}

} // namespace mazewright::recentFiles
