#include "maze/editing/Blocks.h"

namespace mazewright {
namespace {

/// Where a cell lies among the blocks.
Cell placeOf(Cell cell)
{
    return {2 * cell.x + 1, 2 * cell.y + 1, cell.z};
}

/// The one, two or four cells of the thin maze that meet at a place of the block maze.
Area cellsAround(Cell place)
{
    return {(place.x + 1) / 2 - 1, (place.y + 1) / 2 - 1, place.x / 2 + 1, place.y / 2 + 1};
}

void fillPlace(const Maze& thin, Maze& blocks, Cell place)
{
    const Area around = cellsAround(place);
    const Cell last{around.right - 1, around.bottom - 1, place.z};
    std::uint8_t all = 0xff;
    bool isSolid = false;
    forEachCell(around, place.z, [&](Cell cell) {
        all &= thin.flags(cell);
        isSolid |= thin.has(cell, Block) || (cell.x > around.left && thin.hasWall({cell, West})) ||
                   (cell.y > around.top && thin.hasWall({cell, North}));
    });
    if (all & Masked) {
        blocks.setMasked(place, true);
        return;
    }
    if (isSolid)
        blocks.setBlock(place, true);
    if (all & Room)
        blocks.setRoom(place, true);
    if (around.cellCount() == 1 && thin.weight(last) > 1)
        blocks.setWeight(place, thin.weight(last));
}

/// An open post joins the passages around it. That is harmless only if they are joined anyway.
bool isHarmlessPost(const Maze& blocks, Cell post)
{
    int open = 0;
    int openCorners = 0;
    for (const Direction side : sideDirections) {
        const auto next = Direction((side + 1) % 4);
        open += blocks.isFloor(neighbour(post, side));
        openCorners += blocks.isFloor(neighbour(post, side)) && blocks.isFloor(neighbour(post, next)) &&
                       blocks.isFloor(neighbour(neighbour(post, side), next));
    }
    return !blocks.isFloor(post) || openCorners >= open - 1;
}

} // namespace

Result<Maze> wallsToBlocks(const Maze& maze, Progress& progress)
{
    if (!maze.isPlainGrid())
        return Error{needsPlainGrid()};
    const Size from = maze.size();
    const Result<Size> size = Size::checked(2 * from.width + 1, 2 * from.height + 1, from.levels);
    if (!size)
        return size.error();
    Maze blocks(*size);
    forEachCell(*size, [&](Cell place) {
        progress.pulse(size->indexOf(place), size->cellCount());
        fillPlace(maze, blocks, place);
    });

    forEachCell(from, [&](Cell cell) { blocks.setStairs(placeOf(cell), maze.has(cell, StairsUp)); });
    Fixtures fixtures = maze.fixtures().moved(placeOf);
    fixtures.doors.clear();
    fixtures.drawnSolution.clear();
    blocks.setFixtures(std::move(fixtures));
    return blocks;
}

Result<Maze> blocksToWalls(const Maze& maze, Progress& progress)
{
    if (!maze.isPlainGrid())
        return Error{needsPlainGrid()};
    const Size from = maze.size();
    if (from.width % 2 == 0 || from.height % 2 == 0 || std::min(from.width, from.height) < 3)
        return Error{Phrase("Maze", "To become thin walls, the blocks need an odd width and height, border included.")};
    if (maze.flagPlane().usedBits() & wallFlags)
        return Error{Phrase("Maze", "This maze already has thin walls.")};

    Maze thin({from.width / 2, from.height / 2, from.levels});
    const auto cellOfPlace = [&](Cell place) {
        return Cell{std::min(place.x / 2, thin.size().width - 1), std::min(place.y / 2, thin.size().height - 1),
                    place.z};
    };
    forEachCell(thin.size(), [&](Cell cell) {
        thin.setMasked(cell, maze.has(placeOf(cell), Masked));
        thin.setBlock(cell, maze.has(placeOf(cell), Block));
        thin.setRoom(cell, maze.has(placeOf(cell), Room));
        thin.setWeight(cell, maze.weight(placeOf(cell)));
    });
    Fixtures fixtures = maze.fixtures().moved(cellOfPlace);
    fixtures.doors.clear();
    fixtures.drawnSolution.clear();
    thin.setFixtures(std::move(fixtures));

    std::optional<Cell> misfit;
    forEachCell(from, [&](Cell place) {
        progress.pulse(from.indexOf(place), from.cellCount());
        const bool isPost = place.x % 2 == 0 && place.y % 2 == 0;
        const bool isCell = place.x % 2 == 1 && place.y % 2 == 1;
        if (!misfit && ((isPost && !isHarmlessPost(maze, place)) || (!isCell && maze.has(place, StairsUp)) ||
                        (maze.isMarked(place) && !thin.isFloor(cellOfPlace(place)))))
            misfit = place;
        const Edge edge{{place.x / 2, place.y / 2, place.z}, place.x % 2 == 0 ? West : North};
        if (isCell)
            thin.setStairs(edge.cell, maze.has(place, StairsUp));
        else if (!isPost && !thin.has(edge.cell, Block) && !thin.has(edge.otherCell(), Block))
            thin.setWall(edge, !maze.isFloor(place));
    });
    if (misfit)
        return Error{
            Phrase("Maze", "At %1 the blocks leave the grid of every second cell, so thin walls would change the ways.")
                .arg(textOf(*misfit))};
    return thin;
}

} // namespace mazewright
