// A puzzle book as a document: its texts, the make-up of its pages, and its mazes in their order.
#pragma once

#include "publish/book/Puzzle.h"

#include <QString>

namespace mazewright {

enum class PerPage { One, Two, Four, Six, Nine };
template <>
std::span<const Choice<PerPage>> choices();
int countOf(PerPage perPage);

struct BookSetup
{
    static constexpr int longestLine = 200;
    static constexpr int longestText = 3000;

    QString title = {}; ///< Empty for "Mazes" in the book's language.
    QString subtitle = {};
    QString author = {};
    // Each has a page, unless it is empty.
    QString imprint = {};
    QString instructions = {};
    std::string language = "en";
    QString font = {}; ///< A family, or empty for the usual one.

    std::string paper = "a4"; ///< As paperSizeOf() takes it.
    bool hasBleed = false;
    PerPage perPage = PerPage::One;
    PerPage answersPerPage = PerPage::Four;
    bool hasAnswers = true;
    bool hasPageNumbers = true;
    bool hasGrades = true;
    bool hasBlankReverses = false; ///< So that ink which soaks through spoils no maze.
    bool turnsWideMazes = true;
    Look look = {};

    bool hasShortTexts() const;
    bool operator==(const BookSetup&) const = default;
};

Phrase textTooLong();

struct BookEntry
{
    SharedPuzzle puzzle;
    QString name = {};
    bool isOnTitlePage = false; ///< If none is, the one in the middle is.
    int id = 0;                 ///< Lets an editor follow it as it moves. It is not saved.

    bool operator==(const BookEntry&) const = default;
};

/// "Maze 3", with its name if it has one.
Phrase captionOf(const BookEntry& entry, int index);

struct Book
{
    static constexpr int maxCount = 2000;
    static constexpr std::int64_t maxCells = 10'000'000;

    BookSetup setup = {};
    std::vector<BookEntry> entries = {};

    int count() const { return int(entries.size()); }
    std::int64_t cellCount() const;
    /// Whether a maze of that size may join others that have so many cells.
    static Status admits(Size size, int others, std::int64_t cellsOfOthers);
    /// All of them, or none if that would pass a limit.
    Status insert(int index, std::span<const BookEntry> more);
    void move(int from, int to);
    void putOnTitlePage(int index);

    bool operator==(const Book&) const = default;
};

/// Finds out about all of them, on all cores.
void assess(std::span<const BookEntry> entries, Progress& progress);
void sortByDifficulty(std::span<BookEntry> entries, Progress& progress);
/// Stops at the first file that cannot be read or does not fit into the book.
Result<std::vector<BookEntry>> entriesFrom(const QStringList& paths, const Book& book, Progress& progress);

} // namespace mazewright
