// The table of formats, and the way in and out through it.
#pragma once

#include "formats/Format.h"

namespace mazewright {

std::span<const Format> formats();
const Format& nativeFormat();

/// The first of those formats that has the path's ending, or null.
const Format* formatWithEnding(std::span<const Format> candidates, const QString& path);
std::string writableFormatIds();
/// The format that writes `id`, or else the one that the path's ending stands for.
Result<const Format*> formatToWrite(const QString& path, const std::string& id = {});

/// The first key of a puzzle book's file.
constexpr const char* bookSignature = "Mazewright book";
bool isBook(QByteArrayView firstBytes);

/// The content decides the format.
Result<Import> importBytes(QByteArray bytes, Progress& progress, const ImportOptions& options = {});
Result<Import> importFile(const QString& path, Progress& progress, const ImportOptions& options = {});
/// Why the format cannot be written for such a maze at all, or empty.
Phrase objectionTo(const Format& format, Size size);
Status exportFile(const QString& path, const Format& format, const WriteRequest& request);

// Each has a file of its own, or shares one with its kin.
using DescribeFormat = Format();
DescribeFormat mazeFileFormat, jsonFormat, lineArtFormat, mmsTextFormat, numFormat, mazFormat, characterGridFormat,
    pacManFormat, matrixFormat, tabbedMatrixFormat, movingAiFormat, chaseScenarioFormat, pictureImportFormat, pngFormat,
    jpegFormat, svgFormat, pdfFormat, gifFormat, stlFormat, dxfFormat, laserSvgFormat, tiledFormat, minecraftFormat;

} // namespace mazewright
