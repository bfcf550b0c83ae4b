// The table of formats, and the way in and out through it.
#pragma once

#include "formats/Format.h"

namespace mazewright {

std::span<const Format> formats();
const Format& nativeFormat();

std::string writableFormatIds();
/// The format that writes `id`, or else the one that the path's ending stands for.
Result<const Format*> formatToWrite(const QString& path, const std::string& id = {});

/// The content decides the format.
Result<Import> importBytes(QByteArray bytes, Progress& progress);
Result<Import> importFile(const QString& path, Progress& progress);
Status exportFile(const QString& path, const Format& format, const WriteRequest& request);

// Each has a file of its own.
Format mazeFileFormat();
Format lineArtFormat();
Format movingAiFormat();
Format pngFormat();

} // namespace mazewright
