// Mazes with one character for each cell: the common kind, and Pac-Man layouts.
#include "formats/Formats.h"
#include "formats/Openings.h"
#include "formats/Symbols.h"

namespace mazewright {
namespace {

/// Letters are listed in upper case, and read in either.
struct Alphabet
{
    QStringView walls;
    QStringView floor;
    QStringView starts;
    QStringView goals;
    QStringView fruit;
    QStringView ghosts;
    const char* summary;

    std::optional<PieceKind> pieceOf(QChar symbol) const
    {
        return fruit.contains(symbol)    ? PieceKind::Fruit
               : ghosts.contains(symbol) ? std::optional(PieceKind::Ghost)
                                         : std::nullopt;
    }
    bool knows(QChar character) const
    {
        const QChar upper = character.toUpper();
        return std::ranges::any_of(std::array{walls, floor, starts, goals, fruit, ghosts},
                                   [upper](QStringView kind) { return kind.contains(upper); });
    }
};

constexpr Alphabet commonAlphabet{u"#X█", u" .O\u00a0", u"SA", u"EGFB", u"", u"", "# X █ . O S E G F A B"};
constexpr Alphabet pacManAlphabet{u"%", u" ", u"P", u".", u".O", u"G", "% P . o G"};

std::span<const TextLine> rowsIn(const Source& source, const Alphabet& alphabet)
{
    const auto countOf = [](QStringView line, auto matches) { return std::ranges::count_if(line, matches); };
    const auto known = [&](QStringView line) {
        return countOf(line, [&](QChar character) { return alphabet.knows(character); });
    };
    const auto drawn = [&](QStringView line) {
        return countOf(
            line, [&](QChar character) { return character == u'.' || alphabet.walls.contains(character.toUpper()); });
    };
    // A title can be spelt with the letters of markers, but then it has several and little else.
    const auto isRow = [&](QStringView line) {
        line = line.trimmed();
        const auto isMarker = [&](QChar character) {
            return alphabet.starts.contains(character.toUpper()) || alphabet.goals.contains(character.toUpper());
        };
        const bool isWord =
            countOf(line, isMarker) > 2 && drawn(line) < countOf(line, isMarker) / 2 + 2 && !line.contains(u'.');
        return known(line) == line.size() && !isWord &&
               (drawn(line) > 0 || line.size() - line.count(u' ') <= 2 || line.contains(u"OO", Qt::CaseInsensitive));
    };
    const auto isNearlyRow = [&](QStringView line) {
        return drawn(line) >= 2 && known(line.trimmed()) >= line.trimmed().size() - 2 &&
               3 * drawn(line) >= line.trimmed().size();
    };
    const std::span<const TextLine> rows = findRows(source, isRow, isNearlyRow);
    const bool hasWalls = std::ranges::any_of(rows, [&](const TextLine& row) { return drawn(row.text) > 0; });
    const auto sample = rows.first(std::min<std::size_t>(rows.size(), 50));
    const bool isMostlyRows = 2 * std::ranges::count_if(sample, isRow, &TextLine::text) > std::ssize(sample);
    const bool isLoneLine = rows.size() == 1 && source.lines().size() > 1;
    return hasWalls && isMostlyRows && !isLoneLine ? rows : std::span<const TextLine>();
}

/// Where blanks are floor, an empty line may be a row. It is none if the rows beside it are walled in, or if every row
/// has one after it.
Status checkEmptyLines(std::span<const TextLine> rows, qsizetype indent, const Alphabet& alphabet)
{
    const auto isWalledIn = [&](const TextLine& row) {
        return alphabet.walls.contains(row.text[indent].toUpper()) &&
               alphabet.walls.contains(row.text.back().toUpper());
    };
    const bool floorIsBlank =
        std::ranges::any_of(rows, [](const TextLine& row) { return row.text.trimmed().contains(u' '); });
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

Result<Import> readCharacters(const ReadRequest& request, const Alphabet& alphabet)
{
    const std::span<const TextLine> rows = rowsIn(request.source, alphabet);
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    qsizetype end = 0;
    for (const TextLine& row : rows) {
        indent = std::min(indent, row.text.size() - row.text.trimmed().size());
        end = std::max(end, row.text.size());
    }
    const Result<Size> size = Size::checked(end - indent, std::ssize(rows));
    for (const Status& status :
         {size ? Status() : size.error(), checkEmptyLines(rows, indent, alphabet), checkDialect(rows, alphabet)}) {
        if (!status)
            return status.error();
    }

    Import result{{Maze(*size)}};
    Fixtures fixtures;
    for (int y = 0; y < size->height; ++y) {
        request.progress.report(y, size->height);
        const QStringView row = rows[y].text.sliced(indent);
        std::uint8_t* cells = result.project.maze.flagPlane().editRow(y);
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
    result.project.maze.setFixtures(std::move(fixtures));
    markOpenings(result, floorOnBorder(result.project.maze));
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
    return {.id = "grid",
            .name = Phrase("Formats", "Character grid"),
            .kind = Format::Data,
            .endings = {"txt"},
            .recognises = [](const Source& source) { return !rowsIn(source, commonAlphabet).empty(); },
            .read = [](const ReadRequest& request) { return readCharacters(request, commonAlphabet); },
            .write = writeCharacters,
            .holds = Blocks | Markers | OwnMarkers};
}

Format pacManFormat()
{
    return {.id = "pacman",
            .name = Phrase("Formats", "Pac-Man layout"),
            .kind = Format::Data,
            .endings = {"lay"},
            .recognises =
                [](const Source& source) {
                    const auto rows =
                        source.bytes().contains('%') ? rowsIn(source, pacManAlphabet) : std::span<const TextLine>();
                    return !rows.empty() && rows.front().text.contains(u'%');
                },
            .read = [](const ReadRequest& request) { return readCharacters(request, pacManAlphabet); }};
}

} // namespace mazewright
