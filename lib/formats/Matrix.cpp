// Mazes as tables of 0 and 1, from spreadsheets and from source code.
#include "formats/Formats.h"
#include "formats/Openings.h"
#include "formats/Symbols.h"
#include "search/Run.h"

namespace mazewright {
namespace {

constexpr QStringView wrappers = u"[](){}\"'";
constexpr char strange = '?';

/// A row's fields, which may be empty. Without any separator, each character is one.
std::vector<QStringView> fieldsOf(QStringView line)
{
    const auto unwrapped = [](QStringView text, QStringView alsoAtEnd) {
        while (!text.isEmpty() && (text.front().isSpace() || wrappers.contains(text.front())))
            text = text.sliced(1);
        while (!text.isEmpty() &&
               (text.back().isSpace() || wrappers.contains(text.back()) || alsoAtEnd.contains(text.back())))
            text.chop(1);
        return text;
    };
    // Source code may name the matrix in front of its first row.
    if (const qsizetype equals = line.indexOf(u'=');
        equals >= 0 && wrappers.first(6).contains(line.sliced(equals + 1).trimmed().left(1)))
        line = line.sliced(equals + 1);
    line = unwrapped(line, u",;");

    std::vector<QStringView> fields;
    for (const QChar separator : {u';', u'\t', u',', u'|', u' '}) {
        if (!line.contains(separator))
            continue;
        for (const QStringView field :
             qTokenize(line, separator, separator == u' ' ? Qt::SkipEmptyParts : Qt::KeepEmptyParts))
            fields.push_back(unwrapped(field, {}));
        return fields;
    }
    for (qsizetype at = 0; at < line.size(); ++at)
        fields.push_back(line.sliced(at, 1));
    return fields;
}

/// '0', '1', 'S', 'G' or `strange`.
char meaningOf(QStringView field)
{
    if (field.size() > 1) {
        bool isNumber = false;
        const double value = field.toString().replace(u',', u'.').toDouble(&isNumber);
        const bool isWhole = isNumber && value >= 0 && value <= 3 && value == std::floor(value);
        return isWhole && QStringView(u".,eE").contains(field[1]) ? "01SG"[int(value)] : strange;
    }
    const char symbol = field.isEmpty() ? strange : field.front().toUpper().toLatin1();
    if (symbol == '0' || symbol == '1')
        return symbol;
    return std::string_view("2SAP").find(symbol) != std::string_view::npos    ? 'S'
           : std::string_view("3EGFB").find(symbol) != std::string_view::npos ? 'G'
                                                                              : strange;
}

std::vector<TextLine> matrixRowsIn(const Source& source)
{
    const auto count = [](const std::vector<QStringView>& fields, std::string_view meanings) {
        return std::ranges::count_if(
            fields, [&](QStringView field) { return meanings.find(meaningOf(field)) != std::string_view::npos; });
    };
    const auto isRow = [&](QStringView line) {
        const auto fields = fieldsOf(line);
        return count(fields, "01") > 0 && count(fields, "?") == 0;
    };
    const auto isNearlyRow = [&](QStringView line) {
        const auto fields = fieldsOf(line);
        return fields.size() > 2 && 3 * count(fields, "01") >= 2 * std::ssize(fields);
    };
    std::vector<TextLine> rows;
    std::ranges::copy_if(findRows(source, isRow, isNearlyRow), std::back_inserter(rows),
                         [](const TextLine& line) { return !fieldsOf(line.text.left(4096)).empty(); });

    // A size line such as "10 11" or "3,2" is made of a row's own symbols.
    if (rows.size() > 1) {
        const auto words = wordsOf(rows[0].text.left(40));
        const std::pair given =
            words.size() == 2 ? std::pair(words[0].toLongLong(), words[1].toLongLong()) : std::pair(0LL, 0LL);
        const std::pair<qlonglong, qlonglong> actual(fieldsOf(rows[1].text).size(), rows.size() - 1);
        if (given == actual || std::pair(given.second, given.first) == actual)
            rows.erase(rows.begin());
    }
    const auto sample = std::span(rows).first(std::min<std::size_t>(rows.size(), 20));
    const bool isMostlyRows = 2 * std::ranges::count_if(sample, isRow, &TextLine::text) > std::ssize(sample);
    return isMostlyRows && (rows.size() > 1 || source.lines().size() == 1) ? rows : std::vector<TextLine>();
}

Maze inverted(const Maze& maze)
{
    Maze other = maze;
    for (int y = 0; y < maze.size().height; ++y) {
        for (std::uint8_t& cell : std::span(other.flagPlane().editRow(y), maze.size().width))
            cell ^= Block;
    }
    for (const Cell goal : maze.goals())
        other.setBlock(goal, false);
    if (maze.start())
        other.setBlock(*maze.start(), false);
    return other;
}

/// Whether it has a closed border, but for markers or two doors, and a way from start to goal.
bool isEnclosedAndSolvable(const Maze& maze, Progress& progress)
{
    Maze plugged = maze;
    for (const Cell goal : maze.goals())
        plugged.setBlock(goal, true);
    if (maze.start())
        plugged.setBlock(*maze.start(), true);
    int gaps = 0;
    forEachCell(maze.size(),
                [&](Cell cell) { gaps += !maze.size().area().grown(-1).contains(cell) && plugged.isFloor(cell); });
    if (gaps > 2)
        return false;
    Import marked{{maze}};
    markOpenings(marked, floorOnBorder(maze));
    const Result<Run> run = solve(marked.project.maze, {"flood-fill"}, Recording::Never, progress);
    return run && run->solution.outcome == Outcome::Found && run->solution.moves > 1;
}

Result<Import> readMatrix(const ReadRequest& request)
{
    const std::vector<TextLine> rows = matrixRowsIn(request.source);
    const Result<Size> size = Size::checked(std::ssize(fieldsOf(rows.front().text)), std::ssize(rows));
    if (!size)
        return size.error();

    Maze maze(*size);
    Fixtures fixtures;
    for (int y = 0; y < size->height; ++y) {
        request.progress.report(y, size->height);
        const std::vector<QStringView> fields = fieldsOf(rows[y].text);
        if (std::ssize(fields) != size->width)
            return Error{Phrase("Import", "This row has a length of %1, but the first has %2.")
                             .arg(std::ssize(fields))
                             .arg(size->width),
                         rows[y].number};
        std::uint8_t* cells = maze.flagPlane().editRow(y);
        for (int x = 0; x < size->width; ++x) {
            const char meaning = meaningOf(fields[x]);
            cells[x] = meaning == '1' ? Block : 0;
            if (meaning == strange)
                return strangeSymbol(fields[x], rows[y].number, "0 1 2 3 S G E F A B");
            if (meaning == 'S' && std::exchange(fixtures.start, Cell{x, y}))
                return secondStart(rows[y].number);
            if (meaning == 'G')
                fixtures.goals.push_back({x, y});
        }
    }
    maze.setFixtures(std::move(fixtures));

    const Maze other = inverted(maze);
    const bool zeroIsWall = isEnclosedAndSolvable(other, request.progress) != request.options.invert;
    Import result{{zeroIsWall ? other : maze}};
    result.mayBeInverted = true;
    result.notes.push_back(Phrase("Import", "%1 was taken as the wall.").arg(zeroIsWall ? 0 : 1));
    markOpenings(result, floorOnBorder(result.project.maze));
    return result;
}

template <char separator>
Result<QByteArray> writeMatrix(const WriteRequest& request)
{
    const Result<Maze> maze = asBlocks(request.project.maze, request.progress);
    if (!maze)
        return maze.error();
    return writeSymbols(*maze, {.floor = '0', .wall = '1', .start = '2', .goal = '3', .separator = separator},
                        request.progress);
}

} // namespace

Format matrixFormat()
{
    return {.id = "csv",
            .name = Phrase("Formats", "Table of 0 and 1"),
            .kind = Format::Data,
            .endings = {"csv", "tsv"},
            .recognises = [](const Source& source) { return !matrixRowsIn(source).empty(); },
            .read = readMatrix,
            .write = writeMatrix<','>,
            .holds = Blocks | Markers | OwnMarkers};
}

Format tabbedMatrixFormat()
{
    return {.id = "tsv",
            .name = Phrase("Formats", "Table of 0 and 1, with tabs"),
            .kind = Format::Data,
            .endings = {"tsv"},
            .write = writeMatrix<'\t'>,
            .holds = matrixFormat().holds};
}

} // namespace mazewright
