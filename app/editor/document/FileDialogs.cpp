#include "editor/document/FileDialogs.h"

#include "editor/document/RecentFiles.h"
#include "editor/widgets/Messages.h"
#include "language/Language.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

QString filterOf(const Phrase& name, const std::vector<std::string_view>& endings)
{
    QStringList patterns;
    for (const std::string_view ending : endings)
        patterns << u"*."_s + toQString(ending);
    patterns.removeDuplicates();
    return u"%1 (%2)"_s.arg(translated(name), patterns.isEmpty() ? u"*"_s : patterns.join(u' '));
}

QString openFilters(const Format* also)
{
    std::vector<std::string_view> endings = also ? also->endings : std::vector<std::string_view>();
    for (const Format& format : formats()) {
        if (format.read)
            endings.insert(endings.end(), format.endings.begin(), format.endings.end());
    }
    return filterOf(Phrase("File", "Mazes"), endings) + u";;"_s + filterOf(Phrase("File", "All files"), {});
}

} // namespace

bool confirmReplacing(QWidget* parent, const Phrase& question, const QString& path)
{
    return ask(parent, question.arg(QFileInfo(path).fileName().toStdString()), QMessageBox::Yes | QMessageBox::No,
               QMessageBox::No) == QMessageBox::Yes;
}

QString suggestedPath(const Saveable& document, std::string_view ending)
{
    const QString& path = document.file().path;
    const QString neighbour = path.isEmpty() ? recentFiles::list().value(0) : path;
    const QDir folder = neighbour.isEmpty() ? QDir::current() : QFileInfo(neighbour).dir();
    static const QRegularExpression unfitForNames(uR"([\\/:*?<>|\x22])"_s);
    const QString base =
        path.isEmpty() ? document.displayName().remove(unfitForNames).left(60) : QFileInfo(path).completeBaseName();
    QString suggestion = folder.filePath(base + u'.' + toQString(ending));
    // Other programs' files can end in .maze too, and an import is never offered up for overwriting.
    if (suggestion == path && !document.file().isNative)
        suggestion = folder.filePath(base + QStringLiteral("-2.") + toQString(ending));
    return suggestion;
}

QString askPathOfPicture(QWidget* parent)
{
    const Phrase name = pictureImportFormat().name;
    return QFileDialog::getOpenFileName(parent, translated(name), {}, filterOf(name, pictureImportFormat().endings));
}

QStringList askPathsToOpen(QWidget* parent, const Phrase& title, const QString& folder, const Format* also)
{
    return QFileDialog::getOpenFileNames(parent, translated(title), folder, openFilters(also), nullptr,
                                         QFileDialog::HideNameFilterDetails);
}

QString askPathToWrite(QWidget* parent, const Phrase& title, std::span<const Format> formats, const QString& suggestion)
{
    QStringList filters;
    for (const Format& format : formats)
        filters << filterOf(format.name, format.endings);
    for (QString path = suggestion;;) {
        QString chosen = filters.front();
        path = QFileDialog::getSaveFileName(parent, translated(title), path, filters.join(u";;"), &chosen);
        const Format& picked = formats[std::max<qsizetype>(filters.indexOf(chosen), 0)];
        const QString ending = u'.' + toQString(picked.endings.front());
        // Whoever picks another type from the list leaves the suggested ending in the name.
        if (&picked != formats.data() && formatWithEnding(formats, path) == formats.data() &&
            !formatWithEnding({&picked, 1}, path))
            path.truncate(path.lastIndexOf(u'.'));
        if (path.isEmpty() || formatWithEnding(formats, path))
            return path;
        if (formatWithEnding(mazewright::formats(), path)) {
            showError(
                parent, Phrase("File", "The name does not fit the format."),
                {Phrase("File",
                        "“%1” is the ending of another format, which can be chosen under Export. This file needs “%2”.")
                     .arg('.' + QFileInfo(path).suffix().toStdString())
                     .arg(ending.toStdString())});
            path = path.left(path.lastIndexOf(u'.')) + ending;
            continue;
        }
        // The dialog has only asked about the name as it was typed.
        path += ending;
        if (!QFileInfo::exists(path) ||
            confirmReplacing(parent, Phrase("File", "“%1” already exists. Replace it?"), path))
            return path;
    }
}

} // namespace mazewright
