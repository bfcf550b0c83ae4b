// The only places where files are read and written.
#pragma once

#include "base/Progress.h"
#include "base/Result.h"

#include <QString>

namespace mazewright {

constexpr std::int64_t maxFileMegabytes = 512;
constexpr std::int64_t maxFileBytes = maxFileMegabytes << 20;

/// The path that stands for standard input or output.
constexpr QStringView standardStream = u"-";

Result<QByteArray> readFile(const QString& path);
/// Replaces the file whole, or leaves it as it was. A pipe or a device is written to, and never replaced.
Status writeFile(const QString& path, const QByteArray& bytes);
/// The last step of a job: passes on the failure to make the bytes, and leaves the old file alone after a Cancel.
Status writeFile(const QString& path, const Result<QByteArray>& bytes, Progress& progress);

/// Whether both lead to one existing file, by whatever links.
bool isSameFile(const QString& path, const QString& other);
/// Differs once the file has been written to; empty if there is none.
QString fileStamp(const QString& path);

/// An error that names the file as the user's system writes paths.
Error inFile(const Error& error, const QString& path);

} // namespace mazewright
