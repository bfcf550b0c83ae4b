// The two micromouse formats that list each cell's walls, north first and clockwise, with y counted from the bottom.
#include "formats/Formats.h"
#include "formats/text/MatrixRows.h"
#include "formats/text/Symbols.h"

#include <map>

namespace mazewright {
namespace {

constexpr std::array<Direction, 4> bitOrder{North, East, South, West};

/// `bitsAt(x, y)` has a bit for each wall. One that either of its two cells lists is there.
template <class BitsAt>
Import mazeOfWallBits(Size size, BitsAt bitsAt)
{
    Maze maze(size);
    Fixtures fixtures = contestMarkers(size);
    forEachCell(size, [&](Cell cell) {
        for (int bit = 0; bit < 4; ++bit) {
            const Edge edge = Edge::of(cell, bitOrder[bit]);
            if (bitsAt(cell.x, size.height - 1 - cell.y) >> bit & 1)
                maze.setWall(edge, true);
            else if (maze.isOutline(edge))
                fixtures.doors.push_back(edge);
        }
    });
    maze.setFixtures(std::move(fixtures));
    return {{std::move(maze)}};
}

/// A block is written as a cell that is walled in.
int wallBitsAt(const Maze& maze, int x, int y, bool keepsDoors)
{
    const Cell cell{x, maze.size().height - 1 - y};
    int bits = 0;
    for (int bit = 0; bit < 4; ++bit) {
        const Edge edge = Edge::of(cell, bitOrder[bit]);
        const bool isDoor = keepsDoors && !maze.size().contains(neighbour(cell, bitOrder[bit])) && maze.isFloor(cell) &&
                            !maze.hasWall(edge);
        bits |= int(!isDoor && !maze.isPassage(cell, bitOrder[bit])) << bit;
    }
    return bits;
}

struct NumRow
{
    int x;
    int y;
    int bits;
};

std::optional<NumRow> numRowOf(QStringView line)
{
    const std::vector<QStringView> words = wordsOf(line.left(100));
    if (words.size() != 6)
        return std::nullopt;
    std::array<int, 6> numbers{};
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        bool isNumber = false;
        numbers[at] = words[at].toInt(&isNumber);
        if (!isNumber || numbers[at] < 0 || (at >= 2 && numbers[at] > 1))
            return std::nullopt;
    }
    return NumRow{numbers[0], numbers[1], numbers[2] | numbers[3] << 1 | numbers[4] << 2 | numbers[5] << 3};
}

std::span<const TextLine> numRowsIn(const Source& source)
{
    return findRows(
        source, [](QStringView line) { return numRowOf(line).has_value(); },
        [](QStringView line) {
            return wordsOf(line.left(100)).size() > 3 && line.trimmed().front().isDigit() && line.back().isDigit();
        });
}

/// Whether the rows list each cell of a rectangle once, and its walls make sense: the border is closed, or else all
/// neighbours agree.
bool listsMaze(const std::vector<NumRow>& rows, bool mayHaveDoors)
{
    std::map<std::pair<int, int>, int> bits;
    for (const NumRow& row : rows)
        bits[{row.x, row.y}] = row.bits;
    const std::int64_t right = std::ranges::max(rows, {}, &NumRow::x).x;
    const std::int64_t top = std::ranges::max(rows, {}, &NumRow::y).y;
    if (bits.size() != rows.size() || std::ssize(rows) != (right + 1) * (top + 1))
        return false;
    const auto isClosed = [&](const NumRow& row) {
        const int border = int(row.y == top) | int(row.x == right) << 1 | int(row.y == 0) << 2 | int(row.x == 0) << 3;
        return (row.bits & border) == border;
    };
    const auto agrees = [&](const NumRow& row) {
        return (row.y == top || (row.bits & 1) == (bits[{row.x, row.y + 1}] >> 2 & 1)) &&
               (row.x == right || (row.bits >> 1 & 1) == (bits[{row.x + 1, row.y}] >> 3 & 1));
    };
    return std::ranges::all_of(rows, isClosed) || (mayHaveDoors && std::ranges::all_of(rows, agrees));
}

/// A matrix of six columns looks much the same, as does one of five whose rows are numbered.
bool isNum(const Source& source)
{
    std::vector<NumRow> rows;
    int largest = 0;
    bool countsRows = true;
    const std::span<const TextLine> lines = numRowsIn(source);
    for (const TextLine& line : lines.first(std::min<std::size_t>(lines.size(), 64))) {
        if (const std::optional<NumRow> row = numRowOf(line.text)) {
            countsRows = countsRows && (rows.empty() || row->x > rows.back().x) && row->y <= 3;
            largest = std::max({largest, row->x, row->y});
            rows.push_back(*row);
        }
    }
    if (rows.empty() || Legend::find(source))
        return false;
    const bool mayHaveDoors = rows.size() > 1 && lines.back().text.trimmed().count(u' ') >= 5 &&
                              !lines.back().text.contains(u',') && (largest > 3 || (rows[0].bits & 12) != 0);
    return (largest > 3 && !countsRows) || listsMaze(rows, mayHaveDoors);
}

Result<Import> readNum(const ReadRequest& request)
{
    const std::span<const TextLine> lines = numRowsIn(request.source);
    std::vector<std::pair<NumRow, std::int64_t>> rows;
    std::int64_t width = 0;
    std::int64_t height = 0;
    for (const TextLine& line : lines) {
        request.progress.pulse(std::ssize(rows), std::ssize(lines));
        const std::optional<NumRow> row = numRowOf(line.text);
        if (!row && wordsOf(line.text).empty())
            continue;
        if (!row)
            return Error{Phrase("Micromouse", "Expected x, y and four walls that are 0 or 1."), line.number};
        rows.emplace_back(*row, line.number);
        width = std::max<std::int64_t>(width, row->x + 1LL);
        height = std::max<std::int64_t>(height, row->y + 1LL);
    }
    const Result<Size> size = Size::checked(width, height);
    if (!size)
        return size.error();
    if (std::ssize(rows) < size->cellCount())
        return Error{Phrase("Micromouse", "A maze of %1 needs %2 lines, but the file has %3.")
                         .arg(textOf(*size))
                         .arg(size->cellCount())
                         .arg(std::ssize(rows))};

    std::vector<std::int8_t> bits(size->cellCount(), -1);
    for (const auto& [row, line] : rows) {
        if (std::exchange(bits[size->indexOf({row.x, row.y})], std::int8_t(row.bits)) >= 0)
            return Error{Phrase("Micromouse", "This cell is listed twice."), line};
    }
    Import result = mazeOfWallBits(*size, [&](int x, int y) { return bits[size->indexOf({x, y})]; });
    noteLeftOut(result.notes, request.source, lines.front(), lines.back());
    return result;
}

/// The border is closed, since mms refuses a maze with a door.
Result<QByteArray> writeNum(const WriteRequest& request)
{
    constexpr int mostCells = 1 << 24;
    const Maze& maze = request.project.maze;
    if (maze.size().cellCount() > mostCells)
        return Error{Phrase("Formats", "This format takes mazes of up to %1 cells.").arg(mostCells)};
    QByteArray text;
    for (int x = 0; x < maze.size().width; ++x) {
        request.progress.report(x, maze.size().width);
        for (int y = 0; y < maze.size().height; ++y) {
            text.append(QByteArray::number(x)).append(' ').append(QByteArray::number(y));
            for (int bit = 0, bits = wallBitsAt(maze, x, y, false); bit < 4; ++bit)
                text.append(bits >> bit & 1 ? " 1" : " 0");
            text.append('\n');
        }
    }
    return text;
}

int mazSide(const QByteArray& bytes)
{
    return bytes.size() == 16 * 16 ? 16 : bytes.size() == 32 * 32 ? 32 : 0;
}

/// Nothing marks the format, but nearly all neighbours agree about the wall between them.
bool isMaz(const Source& source)
{
    const QByteArray& bytes = source.bytes();
    const int side = mazSide(bytes);
    int disagreements = 0;
    for (int at = 0; at < side * (side - 1); ++at)
        disagreements += (bytes[at] >> 1 & 1) != (bytes[at + side] >> 3 & 1);
    const auto isText = [](char byte) { return uchar(byte) >= ' ' || byte == '\n' || byte == '\r' || byte == '\t'; };
    if (side == 0 || disagreements >= side)
        return false;
    const bool isFlawless =
        disagreements == 0 && std::ranges::all_of(bytes, [](char byte) { return uchar(byte) < 16; });
    return isFlawless || ((bytes[0] & 12) != 0 && !std::ranges::all_of(bytes, isText));
}

Result<Import> readMaz(const ReadRequest& request)
{
    const QByteArray& bytes = request.source.bytes();
    const int side = mazSide(bytes);
    return mazeOfWallBits({side, side}, [&](int x, int y) { return bytes[x * side + y]; });
}

Result<QByteArray> writeMaz(const WriteRequest& request)
{
    const Maze& maze = request.project.maze;
    const int side = maze.size().width;
    if ((side != 16 && side != 32) || maze.size().height != side)
        return Error{Phrase("Micromouse", "This format holds only mazes of %1 or %2.").arg("16 × 16").arg("32 × 32")};
    QByteArray bytes;
    for (int at = 0; at < side * side; ++at)
        bytes.append(char(wallBitsAt(maze, at / side, at % side, true)));
    return bytes;
}

} // namespace

Format numFormat()
{
    return {.id = "num",
            .name = Phrase("Formats", "Micromouse list"),
            .kind = Format::Data,
            .endings = {"num"},
            .recognises = isNum,
            .read = readNum,
            .write = writeNum,
            .holds = ThinWalls | Markers | CoveredMarks,
            .purpose = Purpose::Micromouse};
}

Format mazFormat()
{
    return {.id = "maz",
            .name = Phrase("Formats", "Micromouse binary"),
            .kind = Format::Data,
            .endings = {"maz"},
            .recognises = isMaz,
            .read = readMaz,
            .write = writeMaz,
            .holds = ThinWalls | Doors | Markers | CoveredMarks,
            .purpose = Purpose::Micromouse};
}

} // namespace mazewright
