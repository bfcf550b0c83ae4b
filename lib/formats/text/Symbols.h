// What the formats with one symbol for each cell have in common.
#pragma once

#include "formats/Format.h"

namespace mazewright {

/// The maze itself if it has no thin walls, and otherwise with those as blocks.
Result<Maze> asBlocks(const Maze& maze, Progress& progress);

struct Symbols
{
    char floor;
    char wall;
    char start;
    char goal;
    char separator = 0;
};

/// The first level.
QByteArray writeSymbols(const Maze& maze, const Symbols& symbols, Progress& progress);

/// The lines from the first that `isRow` accepts to the last; titles and captions stand around them. A line next to
/// them that `isNearlyRow` is a damaged row and no title, and is taken in so that it gets reported.
std::span<const TextLine> findRows(const Source& source, const std::function<bool(QStringView)>& isRow,
                                   const std::function<bool(QStringView)>& isNearlyRow);

Error secondStart(std::int64_t line);
Error strangeSymbol(QStringView symbol, std::int64_t line, const char* known);

} // namespace mazewright
