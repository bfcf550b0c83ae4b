// Maps of the Moving AI path-finding benchmarks.
#include "formats/Formats.h"
#include "formats/text/LeftOut.h"
#include "formats/text/Symbols.h"
#include "maze/RowEditor.h"

namespace mazewright {
namespace {

bool is(QStringView word, QStringView expected)
{
    return word.compare(expected, Qt::CaseInsensitive) == 0;
}

/// The line that opens the header, which may follow a title.
std::optional<std::size_t> findHeader(const Source& source)
{
    constexpr std::size_t longestTitle = 20;
    const std::vector<TextLine>& lines = source.lines();
    for (std::size_t at = 0; at < std::min(lines.size(), longestTitle); ++at) {
        const auto words = wordsOf(lines[at].text.left(100));
        if (words.size() == 2 && is(words[0], u"type") && is(words[1], u"octile"))
            return at;
    }
    return std::nullopt;
}

/// Leaves `at` on the first row of the map.
Result<Size> readHeader(const std::vector<TextLine>& lines, std::size_t& at)
{
    std::int64_t width = 0;
    std::int64_t height = 0;
    for (++at; at < lines.size() && !is(lines[at].text.trimmed(), u"map"); ++at) {
        const auto words = wordsOf(lines[at].text.left(100));
        if (words.size() != 2 || !(is(words[0], u"width") || is(words[0], u"height")))
            return Error{Phrase("MovingAi", "Expected “height”, “width” or “map”."), lines[at].number};
        (is(words[0], u"width") ? width : height) = words[1].toLongLong();
    }
    ++at;
    return Size::checked(width, height);
}

Result<Import> readMovingAi(const ReadRequest& request)
{
    const std::vector<TextLine>& lines = request.source.lines();
    const std::size_t header = *findHeader(request.source);
    std::size_t at = header;
    const Result<Size> size = readHeader(lines, at);
    if (!size)
        return size.error();
    const auto isRow = [&](const TextLine& line) { return line.text.trimmed().size() == size->width; };
    const std::int64_t rows = std::max<std::int64_t>(std::ssize(lines) - std::int64_t(at), 0);
    if (rows < size->height || (rows > size->height && isRow(lines[at + size->height])))
        return Error{
            Phrase("MovingAi", "The header gives a height of %1, but the map's is %2.").arg(size->height).arg(rows)};

    RowEditor editor(*size);
    bool hasWater = false;
    for (int y = 0; y < size->height; ++y) {
        request.progress.report(y, size->height);
        const TextLine& line = lines[at + y];
        const QStringView row = line.text.trimmed();
        if (!isRow(line)) {
            return Error{Phrase("MovingAi", "The header gives a width of %1, but this row's is %2.")
                             .arg(size->width)
                             .arg(row.size()),
                         line.number};
        }
        hasWater = hasWater || row.contains(u'W') || row.contains(u'w');
        const std::span<std::uint8_t> cells = editor.edit(PlaneKind::Flags, {0, y}, size->width);
        for (int x = 0; x < size->width; ++x) {
            const char symbol = row[x].toLatin1();
            if (symbol == '@' || std::string_view("TOWtow").find(symbol) != std::string_view::npos)
                cells[x] = Block;
            else if (symbol != '.' && std::string_view("GSgs").find(symbol) == std::string_view::npos)
                return Error{Phrase("MovingAi", "“%1” is not a kind of ground.").arg(excerpt(row.sliced(x, 1))),
                             line.number};
        }
    }
    Import result{{editor.finish()}};
    result.project.settings.solver.rules.diagonals = Diagonals::Safe;
    if (hasWater)
        result.notes.push_back(Phrase("MovingAi", "Water was read as blocks."));
    noteLeftOut(result.notes, request.source, lines[header], lines[at + size->height - 1]);
    return result;
}

Result<QByteArray> writeMovingAi(const WriteRequest& request)
{
    const Result<Maze> maze = asBlocks(request.project.maze, request.progress);
    if (!maze)
        return maze.error();
    const QByteArray header = "type octile\nheight " + QByteArray::number(maze->size().height) + "\nwidth " +
                              QByteArray::number(maze->size().width) + "\nmap\n";
    return header + writeSymbols(*maze, {.floor = '.', .wall = '@', .start = '.', .goal = '.'}, request.progress);
}

} // namespace

Format movingAiFormat()
{
    return {.id = "movingai",
            .name = Phrase("Formats", "Moving AI map"),
            .kind = Format::Data,
            .endings = {"map"},
            .recognises = [](const Source& source) { return findHeader(source).has_value(); },
            .read = readMovingAi,
            .write = writeMovingAi,
            .holds = Blocks | NoMarkers | UnmarkedDoors | UnmarkedGaps,
            .purpose = Purpose::Games};
}

} // namespace mazewright
