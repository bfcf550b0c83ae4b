#include "formats/Files.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <filesystem>

namespace mazewright {
namespace {

Phrase tooLarge()
{
    return Phrase("Files", "The file is larger than the limit of %1 MB.").arg(maxFileMegabytes);
}

Phrase unreadable(const QFileDevice& file)
{
    return Phrase("Files", "The file cannot be read: %1").arg(file.errorString().toStdString());
}

Phrase unwritable(const QFileDevice& file)
{
    return Phrase("Files", "The file cannot be written: %1").arg(file.errorString().toStdString());
}

Result<QByteArray> readStandardInput()
{
    QFile input;
    QByteArray bytes;
    for (bool hasMore = input.open(stdin, QIODevice::ReadOnly); hasMore && bytes.size() <= maxFileBytes;) {
        const QByteArray more = input.read(1 << 20);
        bytes += more;
        hasMore = !more.isEmpty();
    }
    if (input.error() != QFileDevice::NoError || bytes.size() > maxFileBytes)
        return inFile({bytes.size() > maxFileBytes ? tooLarge() : unreadable(input)}, standardStream.toString());
    return bytes;
}

Status writeStream(const QString& path, const QByteArray& bytes)
{
    QFile stream(path);
    const bool isOpen = path == standardStream ? stream.open(stdout, QIODevice::WriteOnly)
                                               : stream.open(QIODevice::WriteOnly | QIODevice::ExistingOnly);
    return isOpen && stream.write(bytes) == bytes.size() && stream.flush() ? Status()
                                                                           : inFile({unwritable(stream)}, path);
}

} // namespace

Error inFile(const Error& error, const QString& path)
{
    return error.inFile(QDir::toNativeSeparators(path).toStdString());
}

Result<QByteArray> readFile(const QString& path)
{
    if (path == standardStream)
        return readStandardInput();
    const auto failure = [&](const Phrase& cause) { return inFile({cause}, path); };
    const QFileInfo info(path);
    if (!info.exists())
        return failure(Phrase("Files", "There is no such file."));
    if (!info.isFile())
        return failure(Phrase("Files", "This is a folder or a device, not a file."));
    if (info.size() > maxFileBytes)
        return failure(tooLarge());

    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        return failure(unreadable(file));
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
    if (const QFileInfo target(path); path == standardStream || (target.exists() && !target.isFile())) {
        progress.report(1, 1);
        return writeStream(path, *bytes);
    }
    QSaveFile file(path);
    // On a full disk, commit() alone can succeed and put a fragment in the old file's place.
    const bool isWritten = file.open(QIODevice::WriteOnly) && file.write(*bytes) == bytes->size() && file.flush();
    progress.report(1, 1);
    if (isWritten && file.commit())
        return {};
    return inFile({unwritable(file)}, path);
}

bool isSameFile(const QString& path, const QString& other)
{
    std::error_code missing;
    return path != standardStream && other != standardStream &&
           std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(), QFileInfo(other).filesystemFilePath(),
                                       missing);
}

QString fileStamp(const QString& path)
{
    const QFileInfo info(path);
    return info.exists() ? QStringLiteral("%1/%2").arg(info.lastModified().toMSecsSinceEpoch()).arg(info.size())
                         : QString();
}

} // namespace mazewright
