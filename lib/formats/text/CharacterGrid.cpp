// Mazes with one character for each cell: the common kind, and Pac-Man layouts.
#include "formats/Formats.h"
#include "formats/Openings.h"
#include "formats/text/CharacterRows.h"
#include "formats/text/LeftOut.h"
#include "formats/text/Symbols.h"
#include "maze/RowEditor.h"

namespace mazewright {
namespace {

constexpr Alphabet commonAlphabet{u"#X█", u" .O\u00a0", u"SA", u"EGFB", u"", u"", "# X █ . O S E G F A B"};
constexpr Alphabet pacManAlphabet{u"%", u" ", u"P", u".", u".O", u"G", "% P . o G"};

/// Where blanks are floor, an empty line may be a row. It is none if the rows beside it are walled in, or if every row
/// has one after it.
Status checkEmptyLines(std::span<const TextLine> rows, qsizetype indent, const Alphabet& alphabet)
{
    const auto isWalledIn = [&](const TextLine& row) {
        return alphabet.walls.contains(row.text[indent].toUpper()) &&
               alphabet.walls.contains(row.text.back().toUpper());
    };
    const bool floorIsBlank = isFloorBlank(rows);
    const bool isDoubleSpaced =
        rows.size() > 2 && rows.back().number - rows.front().number >= 2 * (std::ssize(rows) - 1);
    const bool hasFrame = std::ranges::count_if(rows, isWalledIn) + 2 >= std::ssize(rows);
    for (std::size_t at = 1; floorIsBlank && !isDoubleSpaced && !hasFrame && at < rows.size(); ++at) {
        if (rows[at].number > rows[at - 1].number + 1)
            return Error{
                Phrase("Import", "This empty line may or may not be a row of floor. Fill it with dots, or delete it."),
                rows[at].number - 1};
    }
    return {};
}

/// Some programs mark the exit with X or the start with O, which would be misread here as wall or floor.
Status checkDialect(std::span<const TextLine> rows, const Alphabet& alphabet)
{
    if (!alphabet.fruit.empty())
        return {};
    const auto total = [&](QChar character) {
        qsizetype count = 0;
        for (const TextLine& row : rows)
            count += row.text.trimmed().count(character, Qt::CaseInsensitive);
        return count;
    };
    for (const auto& [letter, others] :
         {std::pair(u'X', total(u'#') + total(u'█')), std::pair(u'O', total(u'.') + total(u' '))}) {
        const auto line = std::ranges::find_if(
            rows, [symbol = letter](const TextLine& row) { return row.text.contains(symbol, Qt::CaseInsensitive); });
        if (line != rows.end() && others > total(letter))
            return Error{Phrase("Import", "It is unclear what “%1” stands for beside the other characters. Mark the "
                                          "start with S and goals with G.")
                             .arg(std::string(1, char(letter))),
                         line->number};
    }
    return {};
}

Result<Import> readRows(std::span<const TextLine> rows, const Alphabet& alphabet, Progress& progress)
{
    const auto [indent, end] = Extent::of(rows);
    const Result<Size> size = Size::checked(end - indent, std::ssize(rows));
    for (const Status& status :
         {size ? Status() : size.error(), checkEmptyLines(rows, indent, alphabet), checkDialect(rows, alphabet)}) {
        if (!status)
            return status.error();
    }

    RowEditor editor(*size);
    Fixtures fixtures;
    for (int y = 0; y < size->height; ++y) {
        progress.report(y, size->height);
        const QStringView row = rows[y].text.sliced(indent);
        const std::span<std::uint8_t> cells = editor.edit(PlaneKind::Flags, {0, y}, size->width);
        for (int x = 0; x < row.size(); ++x) {
            const QChar symbol = row[x].toUpper();
            cells[x] = alphabet.walls.contains(symbol) ? Block : 0;
            if (cells[x] || alphabet.floor.contains(symbol))
                continue;
            if (!alphabet.knows(symbol))
                return strangeSymbol(row.sliced(x, 1), rows[y].number, alphabet.summary);
            if (alphabet.starts.contains(symbol) && std::exchange(fixtures.start, Cell{x, y}))
                return secondStart(rows[y].number);
            if (alphabet.goals.contains(symbol))
                fixtures.goals.push_back({x, y});
            if (const std::optional<PieceKind> kind = alphabet.pieceOf(symbol))
                fixtures.pieces.push_back({{x, y}, *kind});
        }
    }
    Import result{{editor.finish()}};
    result.project.maze.setFixtures(std::move(fixtures));
    markOpenings(result, floorOnBorder(result.project.maze));
    return result;
}

std::optional<Doubt> doubtAbout(const CharacterRows& found)
{
    if (found.possible.size() == found.sure.size())
        return std::nullopt;
    const auto sizeOf = [](std::span<const TextLine> rows) {
        const Extent extent = Extent::of(rows);
        return Size{int(extent.end - extent.indent), int(rows.size())};
    };
    return Doubt{found.possible.data() != found.sure.data() ? found.possible.front() : found.possible.back(),
                 sizeOf(found.possible), sizeOf(found.sure)};
}

Result<Import> readCharacters(const ReadRequest& request, const Alphabet& alphabet)
{
    const CharacterRows found = CharacterRows::find(request.source, alphabet);
    const std::optional<Doubt> doubt = doubtAbout(found);
    const Result<bool> takesAll = doubt ? doubt->isCells(request.options) : true;
    if (!takesAll)
        return takesAll.error();
    const std::span<const TextLine> rows = *takesAll ? found.possible : found.sure;
    Result<Import> result = readRows(rows, alphabet, request.progress);
    if (result && doubt)
        doubt->noteIn(*result, request.options);
    if (result)
        noteLeftOut(result->notes, request.source, rows.front(), rows.back());
    return result;
}

Result<QByteArray> writeCharacters(const WriteRequest& request)
{
    const Result<Maze> maze = asBlocks(request.project.maze, request.progress);
    if (!maze)
        return maze.error();
    return writeSymbols(*maze, {.floor = '.', .wall = '#', .start = 'S', .goal = 'G'}, request.progress);
}

} // namespace

Format characterGridFormat()
{
    return {
        .id = "grid",
        .name = Phrase("Formats", "Character grid"),
        .kind = Format::Data,
        .endings = {"txt"},
        .recognises = [](const Source& source) { return !CharacterRows::find(source, commonAlphabet).sure.empty(); },
        .read = [](const ReadRequest& request) { return readCharacters(request, commonAlphabet); },
        .write = writeCharacters,
        .holds = Blocks | Markers | OwnMarkers | NoMarkers | UnmarkedDoors};
}

Format pacManFormat()
{
    return {.id = "pacman",
            .name = Phrase("Formats", "Pac-Man layout"),
            .kind = Format::Data,
            .endings = {"lay"},
            .recognises =
                [](const Source& source) {
                    const auto rows = source.bytes().contains('%') ? CharacterRows::find(source, pacManAlphabet).sure
                                                                   : std::span<const TextLine>();
                    return !rows.empty() && rows.front().text.contains(u'%');
                },
            .read = [](const ReadRequest& request) { return readCharacters(request, pacManAlphabet); }};
}

} // namespace mazewright
