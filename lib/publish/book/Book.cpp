#include "publish/book/Book.h"

#include "base/Parallel.h"
#include "formats/Files.h"
#include "formats/Formats.h"
#include "language/Language.h"

#include <numeric>

namespace mazewright {

template <>
std::span<const Choice<PerPage>> choices()
{
    static const std::vector<Choice<PerPage>> table{{PerPage::One, "1", Phrase("Book", "One")},
                                                    {PerPage::Two, "2", Phrase("Book", "Two")},
                                                    {PerPage::Four, "4", Phrase("Book", "Four")},
                                                    {PerPage::Six, "6", Phrase("Book", "Six")},
                                                    {PerPage::Nine, "9", Phrase("Book", "Nine")}};
    return table;
}

int countOf(PerPage perPage)
{
    return choiceOf(perPage).id.front() - '0';
}

bool BookSetup::hasShortTexts() const
{
    return std::max({title.size(), subtitle.size(), author.size()}) <= longestLine &&
           std::max(imprint.size(), instructions.size()) <= longestText;
}

Phrase textTooLong()
{
    return Phrase("Book", "A title or a name has up to %1 characters, and a page of text up to %2.")
        .arg(BookSetup::longestLine)
        .arg(BookSetup::longestText);
}

Phrase captionOf(const BookEntry& entry, int index)
{
    const Phrase number = Phrase("Book", "Maze %1").arg(std::to_string(index + 1));
    const QString name = entry.name.simplified();
    return name.isEmpty() ? number : Phrase("Errors", "%1: %2").arg(number).arg(name.toStdString());
}

std::int64_t Book::cellCount() const
{
    return std::transform_reduce(entries.begin(), entries.end(), std::int64_t(0), std::plus(),
                                 [](const BookEntry& entry) { return entry.puzzle->maze().size().cellCount(); });
}

Status Book::admits(Size size, int others, std::int64_t cellsOfOthers)
{
    if (others >= maxCount)
        return Error{Phrase("Book", "A book takes up to %1 mazes.").arg(maxCount)};
    if (Puzzle::isSmallEnough(size) && cellsOfOthers + size.cellCount() <= maxCells)
        return {};
    return Error{Phrase("Book", "A book takes mazes of up to %1 cells a side, and %2 cells in all.")
                     .arg(Puzzle::maxSide)
                     .arg(maxCells)};
}

Status Book::insert(int index, std::span<const BookEntry> more)
{
    std::int64_t cells = cellCount();
    for (int others = count(); const BookEntry& entry : more) {
        const Size size = entry.puzzle->maze().size();
        if (const Status admitted = admits(size, others++, cells); !admitted)
            return admitted;
        cells += size.cellCount();
    }
    entries.insert(entries.begin() + index, more.begin(), more.end());
    return {};
}

void Book::move(int from, int to)
{
    const BookEntry moved = entries[from];
    entries.erase(entries.begin() + from);
    entries.insert(entries.begin() + to, moved);
}

void Book::putOnTitlePage(int index)
{
    for (int at = 0; at < count(); ++at)
        entries[at].isOnTitlePage = at == index;
}

void assess(std::span<const BookEntry> entries, Progress& progress)
{
    forEachInParallel(int(entries.size()), [&](int index) {
        Progress ofMaze = progress.part();
        entries[index].puzzle->findings(ofMaze);
    });
}

void sortByDifficulty(std::span<BookEntry> entries, Progress& progress)
{
    assess(entries, progress);
    std::ranges::stable_sort(
        entries, {}, [&](const BookEntry& entry) { return entry.puzzle->findings(progress).rating.difficulty; });
}

Result<std::vector<BookEntry>> entriesFrom(const QStringList& paths, const Book& book, Progress& progress)
{
    std::vector<BookEntry> entries;
    std::int64_t cells = book.cellCount();
    for (const QString& path : paths) {
        progress.report(std::ssize(entries), paths.size());
        Progress ofFile = progress.part();
        Result<Import> opened = importFile(path, ofFile);
        if (!opened)
            return opened.error();
        const Size size = opened->project.maze.size();
        if (const Status admitted = Book::admits(size, book.count() + int(entries.size()), cells); !admitted)
            return inFile(admitted.error(), path);
        cells += size.cellCount();
        const QString name = toQString(opened->project.settings.heading.title).left(BookSetup::longestLine);
        entries.push_back({std::make_shared<Puzzle>(std::move(opened->project)), name});
        if (!entries.back().puzzle->findings(ofFile).answer.run)
            return inFile({Phrase("Export", "There is no solution to show.")}, path);
    }
    return entries;
}

} // namespace mazewright
