#include "formats/Files.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace mazewright {

Error inFile(const Error& error, const QString& path)
{
    return error.inFile(QDir::toNativeSeparators(path).toStdString());
}

Result<QByteArray> readFile(const QString& path)
{
    const auto failure = [&](const Phrase& cause) { return inFile({cause}, path); };
    const QFileInfo info(path);
    if (!info.exists())
        return failure(Phrase("Files", "There is no such file."));
    if (!info.isFile())
        return failure(Phrase("Files", "This is a folder or a device, not a file."));
    if (info.size() > maxFileBytes)
        return failure(Phrase("Files", "The file is larger than the limit of %1 MB.").arg(maxFileMegabytes));

    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        return failure(Phrase("Files", "The file cannot be read: %1").arg(file.errorString().toStdString()));
    return bytes;
}

Status writeFile(const QString& path, const QByteArray& bytes)
{
    Progress unwatched;
    return writeFile(path, bytes, unwatched);
}

Status writeFile(const QString& path, const Result<QByteArray>& bytes, Progress& progress)
{
    if (!bytes)
        return bytes.error().file.empty() ? inFile(bytes.error(), path) : bytes.error();
    QSaveFile file(path);
    // On a full disk, commit() alone can succeed and put a fragment in the old file's place.
    const bool isWritten = file.open(QIODevice::WriteOnly) && file.write(*bytes) == bytes->size() && file.flush();
    progress.report(1, 1);
    if (isWritten && file.commit())
        return {};
    return inFile({Phrase("Files", "The file cannot be written: %1").arg(file.errorString().toStdString())}, path);
}

QString fileStamp(const QString& path)
{
    const QFileInfo info(path);
    return info.exists() ? QStringLiteral("%1/%2").arg(info.lastModified().toMSecsSinceEpoch()).arg(info.size())
                         : QString();
}

} // namespace mazewright
