// Mazes drawn with characters, as micromouse contests publish them.
#include "formats/Files.h"
#include "formats/Formats.h"
#include "formats/Openings.h"
#include "formats/text/LeftOut.h"
#include "formats/text/LineArtGrid.h"
#include "formats/text/Symbols.h"
#include "maze/RowEditor.h"

namespace mazewright {
namespace {

class LineArtReader
{
public:
    LineArtReader(const LineArtGrid& grid, Size size) : m_grid(grid), m_size(size), m_maze(size) {}

    Result<Import> read(Progress& progress)
    {
        // Cells come first, since the mask decides which edges are on the outline.
        for (int row = 0; row < m_size.rowCount(); ++row) {
            progress.report(row, 2 * m_size.rowCount());
            if (const Status status = readCells(m_size.cellAt(row * m_size.width)); !status)
                return status.error();
        }
        RowEditor editor(m_maze);
        for (int row = 0; row < m_size.rowCount(); ++row) {
            progress.report(m_size.rowCount() + row, 2 * m_size.rowCount());
            if (const Status status = readWalls(m_size.cellAt(row * m_size.width), editor); !status)
                return status.error();
        }
        m_maze = editor.finish();
        for (const auto& [lower, line] : m_stairs) {
            m_maze.setStairs(lower, true);
            if (!m_maze.has(lower, StairsUp))
                return Error{Phrase("LineArt", "Stairs in this line lead to no floor."), line};
        }
        m_maze.setFixtures(std::move(m_fixtures));
        Import result{{std::move(m_maze)}};
        markOpenings(result, cellsAtDoors(result.project.maze));
        if (m_hasDots)
            result.notes.push_back(Phrase("LineArt", "Dots and stars in the cells were read as plain floor."));
        return result;
    }

private:
    QStringView between(const TextLine& line, int x) const
    {
        return line.text.mid(x * m_grid.pitch + 1, m_grid.pitch - 1).trimmed();
    }

    Status readCells(Cell cell)
    {
        const TextLine& line = m_grid.levels[cell.z][2 * cell.y + 1];
        for (; cell.x < m_size.width; ++cell.x) {
            const QStringView content = between(line, cell.x);
            if (content.isEmpty())
                continue;
            const auto isAll = [&](QStringView symbols) {
                return std::ranges::all_of(content, [&](QChar character) { return symbols.contains(character); });
            };
            const int weight = content.toInt();
            if (content.size() == 1 && isAll(u"SsPp")) {
                if (std::exchange(m_fixtures.start, cell))
                    return secondStart(line.number);
            } else if (content.size() == 1 && isAll(u"GgEeFf")) {
                m_fixtures.goals.push_back(cell);
            } else if (isAll(u"#█")) {
                m_maze.setBlock(cell, true);
            } else if (isAll(u"~")) {
                m_maze.setMasked(cell, true);
                m_hasMask = true;
            } else if (isAll(u"^vV ")) {
                noteStairs(cell, content, line.number);
            } else if (weight >= 1 && weight <= Maze::maxWeight) {
                m_maze.setWeight(cell, weight);
            } else if (isAll(u".*·")) { // Other programs dot the solution in.
                m_hasDots = true;
            } else {
                return Error{
                    Phrase("LineArt",
                           "A cell holds “%1”, which is not a marker, a block, stairs or a weight from 1 to 255.")
                        .arg(excerpt(content)),
                    line.number};
            }
        }
        return {};
    }

    void noteStairs(Cell cell, QStringView content, std::int64_t line)
    {
        if (content.contains(u'^'))
            m_stairs.emplace_back(cell, line);
        if (content.contains(u'v', Qt::CaseInsensitive))
            m_stairs.emplace_back(neighbour(cell, Down), line);
    }

    Status readWalls(Cell first, RowEditor& editor)
    {
        const std::span<std::uint8_t> flags = editor.edit(PlaneKind::Flags, first, m_size.width);
        const std::span<std::uint8_t> origins = editor.edit(PlaneKind::Origins, first, m_size.width);
        const auto setEdge = [&](Edge edge, bool isWall) {
            const bool isInside = edge.cell.y == first.y && edge.cell.x < m_size.width;
            if (isInside) {
                flags[edge.cell.x] |= isWall ? wallFlagOf(edge) : 0;
                origins[edge.cell.x] |= isWall ? wallFlagOf(edge) : 0;
            }
            const bool mayBeOutline = m_hasMask || !isInside || edge.cell.x == 0 || edge.cell.y == 0;
            if (mayBeOutline && !isWall && m_maze.isOutline(edge))
                m_fixtures.doors.push_back(edge);
        };
        const std::vector<TextLine>& level = m_grid.levels[first.z];
        for (int y = first.y; y < (first.y + 1 == m_size.height ? first.y + 2 : first.y + 1); ++y) {
            for (int x = 0; x < m_size.width; ++x) {
                const QStringView stroke = between(level[2 * y], x);
                const bool isWall = !stroke.isEmpty() && std::ranges::all_of(stroke, isHorizontalStroke);
                if (!isWall && !stroke.isEmpty() && std::ranges::none_of(stroke, isGapMark))
                    return strangeWall(stroke, level[2 * y]);
                setEdge({{x, y, first.z}, North}, isWall);
            }
        }
        const TextLine& line = level[2 * first.y + 1];
        for (int x = 0; x <= m_size.width; ++x) {
            const QStringView stroke = line.text.mid(x * m_grid.pitch, 1).trimmed();
            const bool isWall = !stroke.isEmpty() && (stroke[0] == u'|' || isBoxDrawing(stroke[0]));
            if (!isWall && !stroke.isEmpty() && !isGapMark(stroke[0]))
                return strangeWall(stroke, line);
            setEdge({{x, first.y, first.z}, West}, isWall);
        }
        return {};
    }

    static bool isGapMark(QChar character) { return isArrow(character) || character == u'.' || character == u'*'; }

    static Error strangeWall(QStringView stroke, const TextLine& line)
    {
        return {Phrase("LineArt", "“%1” stands where a wall or a gap belongs.").arg(excerpt(stroke)), line.number};
    }

    const LineArtGrid& m_grid;
    Size m_size;
    Maze m_maze;
    Fixtures m_fixtures;
    std::vector<std::pair<Cell, std::int64_t>> m_stairs; ///< The lower cell, and the line that says so.
    bool m_hasDots = false;
    bool m_hasMask = false;
};

Result<Import> readLineArt(const ReadRequest& request)
{
    const Result<LineArtGrid> grid = LineArtGrid::find(request.source);
    if (!grid)
        return grid.error();
    const auto size = Size::checked(grid->width, std::ssize(grid->levels.front()) / 2, std::ssize(grid->levels));
    if (!size)
        return size.error();
    Result<Import> result = LineArtReader(*grid, *size).read(request.progress);
    if (result)
        noteLeftOut(result->notes, request.source, grid->levels.front().front(), grid->levels.back().back());
    return result;
}

std::string contentOf(const Maze& maze, Cell cell)
{
    if (!maze.isFloor(cell))
        return maze.has(cell, Masked) ? "~~~" : "###";
    if (maze.isMarked(cell))
        return cell == maze.start() ? " S " : " G ";
    const bool up = maze.has(cell, StairsUp);
    const bool down = maze.has(neighbour(cell, Down), StairsUp);
    if (up || down)
        return up && down ? "^ v" : up ? " ^ " : " v ";
    if (maze.weight(cell) == 1)
        return "   ";
    const std::string weight = std::to_string(maze.weight(cell));
    return weight.size() == 1 ? ' ' + weight + ' ' : weight.size() == 2 ? ' ' + weight : weight;
}

void writeLevel(const Maze& maze, int z, QByteArray& text, Progress& progress)
{
    const Size size = maze.size();
    std::vector<std::uint8_t> walls(size.width + 1);
    // The frame is drawn around masked cells too, so that every level is a closed rectangle.
    const auto isFrame = [&](Edge edge) {
        return size.contains(edge.cell) != size.contains(edge.otherCell()) && !maze.isOutline(edge);
    };
    for (int y = 0; y <= size.height; ++y) {
        progress.report(size.rowOf({0, y, z}), size.rowCount());
        maze.wallsOfRow({0, y, z}, walls);
        for (int x = 0; x < size.width; ++x)
            text.append(walls[x] & WallNorth || isFrame({{x, y, z}, North}) ? "+---" : "+   ", 4);
        text.append("+\n");
        if (y == size.height)
            break;
        const qsizetype lineStart = text.size();
        for (int x = 0; x <= size.width; ++x) {
            text.append(walls[x] & WallWest || isFrame({{x, y, z}, West}) ? '|' : ' ');
            text.append(x < size.width ? contentOf(maze, {x, y, z}) : "\n");
        }
        // A blank line would part two levels, so a row that is open from end to end shows its door.
        if (QByteArrayView(text).sliced(lineStart).trimmed().isEmpty())
            text[lineStart] = '>';
    }
}

Result<QByteArray> writeLineArt(const WriteRequest& request)
{
    const Size size = request.project.maze.size();
    const std::int64_t bytes = (4 * std::int64_t(size.width) + 2) * (2 * size.height + 2) * size.levels;
    if (bytes > maxFileBytes)
        return Error{Phrase("Files", "The file would be larger than the limit of %1 MB.").arg(maxFileMegabytes)};
    QByteArray text;
    text.reserve(bytes);
    for (int z = 0; z < size.levels; ++z) {
        text.append(z > 0 ? "\n" : "");
        writeLevel(request.project.maze, z, text, request.progress);
    }
    return text;
}

/// mms refuses doors and ignores blocks, so the border is closed and a block is a cell that is walled in. The tools of
/// the contest collections need round posts.
Result<QByteArray> writeMmsText(const WriteRequest& request)
{
    const Maze& maze = request.project.maze;
    Maze plain({maze.size().width, maze.size().height});
    forEachCell(plain.size(), [&](Cell cell) {
        request.progress.pulse(plain.size().indexOf(cell), plain.size().cellCount());
        for (const Direction side : {North, West})
            plain.setWall({cell, side}, !maze.isPassage(cell, side));
    });
    plain.setFixtures({.start = maze.start(), .goals = maze.goals()});
    Result<QByteArray> text = writeLineArt({{plain}, request.picture, request.progress});
    if (text)
        text->replace('+', 'o');
    return text;
}

} // namespace

Format lineArtFormat()
{
    return {.id = "line-art",
            .name = Phrase("Formats", "Line art"),
            .kind = Format::Data,
            .endings = {"txt"},
            .recognises = LineArtGrid::isIn,
            .read = readLineArt,
            .write = writeLineArt,
            .holds =
                ThinWalls | Blocks | Terrain | Levels | Mask | Doors | Markers | OwnMarkers | NoMarkers | UnmarkedGaps};
}

Format mmsTextFormat()
{
    return {.id = "mms",
            .name = Phrase("Formats", "Micromouse text"),
            .kind = Format::Data,
            .endings = {"txt"},
            .write = writeMmsText,
            .holds = ThinWalls | Markers | OwnMarkers | NoMarkers | UnmarkedDoors | UnmarkedGaps,
            .purpose = Purpose::Micromouse};
}

} // namespace mazewright
