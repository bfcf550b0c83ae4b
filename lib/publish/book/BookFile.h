// A book as a file; docs/formats.md describes it. It holds its mazes whole, so it never depends on a generator or on
// another file.
#pragma once

#include "formats/Format.h"
#include "publish/book/Book.h"

namespace mazewright {

/// Not among formats(), which hold one maze.
const Format& bookFormat();
/// By its first bytes. Only a regular file is looked into.
bool isBookFile(const QString& path);

Result<QByteArray> encodeBook(const Book& book, Progress& progress);
Result<Book> decodeBook(const QByteArray& bytes, Progress& progress);
Result<Book> readBook(const QString& path, Progress& progress);

} // namespace mazewright
