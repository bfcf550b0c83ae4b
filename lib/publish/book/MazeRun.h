// New mazes for a book, which grow in size and difficulty from the first to the last.
#pragma once

#include "publish/book/Book.h"

namespace mazewright {

struct MazeRun
{
    int count = 20;
    TilingId tiling = TilingId::Square; ///< Round mazes have half as many rings as the size has rows.
    std::string shape = {};             ///< One of shapes(), or empty.
    Size firstSize{10, 10};
    Size lastSize{30, 30};
    GeneratorSetup generator = {}; ///< With the difficulty of the first.
    std::optional<Difficulty> lastDifficulty = {};

    /// The rows and columns of a maze that is so many cells across, and so many times as high as wide.
    static Size sizeFilling(TilingId tiling, int across, double proportion);

    Size sizeOf(int index) const;
    Result<BookEntry> makeOne(int index, Progress& progress) const;
    /// On all cores, easiest first. Refuses at once what would not fit into the book.
    Result<std::vector<BookEntry>> make(const Book& book, Progress& progress) const;
};

} // namespace mazewright
