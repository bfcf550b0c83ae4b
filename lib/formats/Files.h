// The only places where files are read and written.
#pragma once

#include "base/Result.h"

#include <QString>

namespace mazewright {

constexpr std::int64_t maxFileMegabytes = 512;
constexpr std::int64_t maxFileBytes = maxFileMegabytes << 20;

Result<QByteArray> readFile(const QString& path);
/// Replaces the file whole, or leaves it as it was.
Status writeFile(const QString& path, const QByteArray& bytes);

/// Differs once the file has been written to; empty if there is none.
QString fileStamp(const QString& path);

/// An error that names the file as the user's system writes paths.
Error inFile(const Error& error, const QString& path);

} // namespace mazewright
