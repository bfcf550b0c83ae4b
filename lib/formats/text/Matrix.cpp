// Mazes as tables of 0 and 1, from spreadsheets and from source code.
#include "formats/Formats.h"
#include "formats/Openings.h"
#include "formats/text/MatrixRows.h"
#include "formats/text/Symbols.h"
#include "maze/RowEditor.h"
#include "search/Run.h"

namespace mazewright {
namespace {

Maze inverted(const Maze& maze)
{
    RowEditor editor(maze);
    for (int y = 0; y < maze.size().height; ++y) {
        for (std::uint8_t& cell : editor.edit(PlaneKind::Flags, {0, y}, maze.size().width))
            cell ^= Block;
    }
    Maze other = editor.finish();
    for (const Cell goal : maze.goals())
        other.setBlock(goal, false);
    if (maze.start())
        other.setBlock(*maze.start(), false);
    return other;
}

/// Of a maze that was read with 1 as the wall. Zeros must close it in, but for markers or two doors, and the ones must
/// lead from start to goal. An obstacle between the two does that as well, so they must also be many, or lead far.
bool areZerosWalls(const Maze& maze, Progress& progress)
{
    const Size size = maze.size();
    const Area inner = size.area().grown(-1);
    int doors = 0;
    for (int y = 0; y < size.height; ++y) {
        const int step = y > 0 && y < size.height - 1 ? std::max(size.width - 1, 1) : 1;
        for (int x = 0; x < size.width; x += step)
            doors += maze.has({x, y}, Block);
    }
    if (doors > 2 || inner.isEmpty())
        return false;
    Import other{{inverted(maze)}};
    markOpenings(other, floorOnBorder(other.project.maze));
    const Result<Run> run = solve(other.project.maze, {"flood-fill"}, Recording::Never, progress);
    if (!run || run->solution.outcome != Outcome::Found || run->solution.moves < 2)
        return false;
    std::int64_t ones = 0;
    forEachCell(inner, 0, [&](Cell cell) { ones += maze.has(cell, Block); });
    return 5 * ones > 2 * inner.cellCount() || run->solution.moves >= (size.width + size.height) / 2;
}

/// With 1 as the wall.
Result<Maze> readFields(const MatrixRows& table, Progress& progress)
{
    const std::vector<TextLine>& rows = table.rows;
    const std::int64_t length = std::ssize(fieldsOf(rows.front().text));
    const Result<Size> size = Size::checked(length - table.firstColumn, std::ssize(rows));
    if (!size)
        return size.error();

    RowEditor editor(*size);
    Fixtures fixtures;
    for (int y = 0; y < size->height; ++y) {
        progress.report(y, size->height);
        const std::vector<QStringView> fields = fieldsOf(rows[y].text);
        if (std::ssize(fields) != length)
            return Error{Phrase("Import", "This row has a length of %1, but the first has %2.")
                             .arg(std::ssize(fields))
                             .arg(length),
                         rows[y].number};
        const std::span<std::uint8_t> cells = editor.edit(PlaneKind::Flags, {0, y}, size->width);
        for (int x = 0; x < size->width; ++x) {
            const QStringView field = fields[table.firstColumn + x];
            const char meaning = meaningOf(field);
            cells[x] = meaning == '1' ? Block : 0;
            if (meaning == strangeField)
                return strangeSymbol(field, rows[y].number, "0 1 2 3 S G E F A B");
            if (meaning == 'S' && std::exchange(fixtures.start, Cell{x, y}))
                return secondStart(rows[y].number);
            if (meaning == 'G')
                fixtures.goals.push_back({x, y});
        }
    }
    Maze maze = editor.finish();
    maze.setFixtures(std::move(fixtures));
    return maze;
}

Result<Import> readMatrix(const ReadRequest& request)
{
    const Result<MatrixRows> table = MatrixRows::find(request.source, request.options);
    const Result<Maze> maze = table ? readFields(*table, request.progress) : table.error();
    if (!maze)
        return maze.error();

    const std::optional<Legend> legend = Legend::find(request.source);
    const bool zeroIsWall =
        (legend ? legend->wall == 0 : areZerosWalls(*maze, request.progress)) != request.options.invert;
    Import result{{zeroIsWall ? inverted(*maze) : *maze}};
    result.mayBeInverted = true;
    result.notes.push_back(Phrase("Import", "%1 was taken as the wall.").arg(zeroIsWall ? 0 : 1));
    markOpenings(result, floorOnBorder(result.project.maze));
    if (table->doubt)
        table->doubt->noteIn(result, request.options);
    if (table->firstColumn > 0)
        result.notes.push_back(Phrase("Import", "The first column numbers the rows, and was left out."));
    noteLeftOut(result.notes, request.source, [&](const TextLine& line) {
        return (line.number >= table->rows.front().number && line.number <= table->rows.back().number) ||
               (legend && line.number == legend->line);
    });
    return result;
}

/// Other programs expect a bare table, so the legend is written only where we would misread that.
bool needsLegend(const Maze& maze, const QByteArray& table, Progress& progress)
{
    // Only a narrow table can pass for a micromouse list, a data frame or one with a size line.
    constexpr int widestLookalike = 6;
    if (areZerosWalls(maze, progress))
        return true;
    if (std::min(maze.size().width, maze.size().height) > widestLookalike)
        return false;
    const Result<Import> again = importBytes(table, progress);
    return !again || again->format->read != readMatrix || again->project.maze.size() != maze.size();
}

template <char separator>
Result<QByteArray> writeMatrix(const WriteRequest& request)
{
    const Result<Maze> maze = asBlocks(request.project.maze, request.progress);
    if (!maze)
        return maze.error();
    const QByteArray table = writeSymbols(
        *maze, {.floor = '0', .wall = '1', .start = '2', .goal = '3', .separator = separator}, request.progress);
    return needsLegend(*maze, table, request.progress) ? Legend::usual.toByteArray() + table : table;
}

} // namespace

Format matrixFormat()
{
    return {.id = "csv",
            .name = Phrase("Formats", "Table of 0 and 1"),
            .kind = Format::Data,
            .endings = {"csv", "tsv"},
            .recognises = MatrixRows::isIn,
            .read = readMatrix,
            .write = writeMatrix<','>,
            .holds = characterGridFormat().holds};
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
