// Pictures of mazes: drawn in lines, in scaled blocks, or with one pixel for each block.
#include "formats/Formats.h"
#include "formats/Openings.h"
#include "formats/pictures/Images.h"
#include "formats/pictures/Lattice.h"
#include "maze/RowEditor.h"

namespace mazewright {
namespace {

void readBlocks(Maze& maze, const Ink& ink, const Lattice& lattice, Progress& progress)
{
    const Size size = maze.size();
    const auto& [drawing, across, down, isGuess] = lattice;
    // Between lines, a block has to fill its cell; a number written there does not.
    const double needed = drawing == Drawing::Lines ? 0.85 : 0.5;
    RowEditor editor(maze);
    for (int y = 0; y < size.height; ++y) {
        progress.report(y, size.height);
        const std::span<std::uint8_t> cells = editor.edit(PlaneKind::Flags, {0, y}, size.width);
        if (drawing == Drawing::Pixels) {
            const uchar* shares = ink.row(int(down.at(y))) + int(across.first);
            std::transform(shares, shares + size.width, cells.begin(),
                           [](uchar share) { return share > 127 ? Block : 0; });
            continue;
        }
        for (int x = 0; x < size.width; ++x)
            cells[x] = ink.meanIn({QPointF(across.at(x + 0.28), down.at(y + 0.28)),
                                   QPointF(across.at(x + 0.72), down.at(y + 0.72))}) > needed
                           ? Block
                           : 0;
    }
    maze = editor.finish();
}

bool hasLine(const Ink& ink, const Lattice& lattice, Edge edge)
{
    const bool isAcross = edge.side == North;
    const GridLines& along = isAcross ? lattice.across : lattice.down;
    const GridLines& beside = isAcross ? lattice.down : lattice.across;
    const auto [cell, line] = isAcross ? std::pair(edge.cell.x, edge.cell.y) : std::pair(edge.cell.y, edge.cell.x);
    // A line may be a pixel or so off its place.
    const int slack = int(std::min(beside.wall / 2 + 1, beside.pitch / 5) * 2);
    for (int shift = -slack; shift <= slack; ++shift) {
        const QRectF strip(along.at(cell + 0.3), beside.at(line) + shift / 2.0 - 0.5, along.pitch * 0.4, 1);
        if (ink.meanIn(isAcross ? strip : QRectF(strip.y(), strip.x(), strip.height(), strip.width())) > 0.42)
            return true;
    }
    return false;
}

void readLines(Maze& maze, const Ink& ink, const Lattice& lattice, Progress& progress)
{
    const Size size = maze.size();
    std::array<std::vector<Edge>, 4> gaps; // In each side of the border.
    forEachCell(Area{0, 0, size.width + 1, size.height + 1}, 0, [&](Cell cell) {
        progress.pulse(cell.y * size.width + cell.x, size.cellCount());
        for (const Edge edge : {Edge{cell, North}, Edge{cell, West}}) {
            if (maze.isOutline(edge) && !hasLine(ink, lattice, edge))
                gaps[size.contains(cell) ? edge.side : opposite(edge.side)].push_back(edge);
            else if (maze.isFloor(cell) && maze.isFloor(edge.otherCell()))
                maze.setWall(edge, hasLine(ink, lattice, edge));
        }
    });
    // A side that is mostly missing was cropped off, and has no doors.
    Fixtures fixtures;
    for (const Direction side : sideDirections) {
        const int length = side % 2 ? size.width : size.height;
        if (std::ssize(gaps[side]) <= std::max(1, length / 2))
            fixtures.doors.insert(fixtures.doors.end(), gaps[side].begin(), gaps[side].end());
    }
    maze.setFixtures(std::move(fixtures));
}

void readSpots(Maze& maze, const Ink& ink, const Lattice& lattice)
{
    const double pitch = lattice.across.pitch;
    const double most = lattice.drawing == Drawing::Pixels ? 3 + ink.rect().width() / 12.0 : 2.2 * pitch;
    const auto cellsOf = [&](bool green) {
        std::vector<Cell> cells;
        for (const QPointF spot : ink.spots(green, pitch * 0.25, most)) {
            const Cell cell = cellOf(
                {(spot.x() - lattice.across.first) / pitch, (spot.y() - lattice.down.first) / lattice.down.pitch});
            const Cell inside{std::clamp(cell.x, 0, maze.size().width - 1),
                              std::clamp(cell.y, 0, maze.size().height - 1)};
            // A spot may stand just outside an opening, but one farther off belongs to a caption.
            if (maze.size().area().grown(2).contains(cell) && maze.isFloor(inside))
                cells.push_back(inside);
        }
        return cells;
    };
    Fixtures fixtures = maze.fixtures();
    const std::vector<Cell> starts = cellsOf(true);
    fixtures.start = starts.empty() ? std::nullopt : std::optional(starts.front());
    // A trail of red dots is a solution, and no goal.
    if (const std::vector<Cell> goals = cellsOf(false); goals.size() <= 16)
        fixtures.goals = goals;
    maze.setFixtures(std::move(fixtures));
}

Phrase noteOn(const Lattice& lattice, Size size, bool wallsAreDark)
{
    const Phrase kind =
        lattice.isGuess ? Phrase("Import", "No square grid was found, so each pixel is a cell: %1, with %2.")
        : lattice.drawing == Drawing::Lines  ? Phrase("Import", "Taken as a line drawing of %1 cells, with %2.")
        : lattice.drawing == Drawing::Blocks ? Phrase("Import", "Taken as %1 blocks, with %2.")
                                             : Phrase("Import", "Taken as %1 blocks of one pixel, with %2.");
    return kind.arg(textOf(size)).arg(wallsAreDark ? Phrase("Import", "dark walls") : Phrase("Import", "light walls"));
}

Result<Import> readPicture(const ReadRequest& request)
{
    const Result<QImage> picture = decodeImage(request.source.bytes());
    if (!picture)
        return picture.error();
    const Ink ink(*picture, request.options.invert, request.progress);
    if (ink.bounds().isEmpty())
        return Error{Phrase("Import", "The picture shows no walls.")};
    const Lattice lattice = findLattice(ink, request.options, request.progress);
    const Result<Size> size = Size::checked(lattice.across.count, lattice.down.count);
    if (!size)
        return size.error();

    Import result{{Maze(*size)}, {noteOn(lattice, *size, ink.wallsAreDark())}};
    Maze& maze = result.project.maze;
    readBlocks(maze, ink, lattice, request.progress);
    if (lattice.drawing == Drawing::Lines)
        readLines(maze, ink, lattice, request.progress);
    readSpots(maze, ink, lattice);
    markOpenings(result, lattice.drawing == Drawing::Lines ? cellsAtDoors(maze) : floorOnBorder(maze));
    result.mayBeInverted = true;
    result.original = Original{*picture, lattice.rect(), lattice.drawing};
    return result;
}

} // namespace

template <>
std::span<const Choice<Drawing>> choices()
{
    static const std::vector<Choice<Drawing>> table{
        {Drawing::Unknown, "auto", Phrase("Import", "Detect")},
        {Drawing::Lines, "lines", Phrase("Import", "Thin walls")},
        {Drawing::Blocks, "blocks", Phrase("Import", "Blocks")},
        {Drawing::Pixels, "pixels", Phrase("Import", "One pixel a block")},
    };
    return table;
}

Format pictureImportFormat()
{
    return {.id = "picture",
            .name = Phrase("Shapes", "Picture"),
            .kind = Format::Picture,
            .endings = {"png", "jpg", "jpeg", "gif", "bmp"},
            .recognises = [](const Source& source) { return isImage(source.bytes()); },
            .read = readPicture};
}

} // namespace mazewright
