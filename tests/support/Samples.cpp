#include "support/Samples.h"

#include "generate/Generators.h"
#include "maze/editing/Drawing.h"
#include "maze/tilings/CellRuns.h"

#include <bit>
#include <set>

namespace mazewright::testing {
namespace {

template <class T>
T oneOf(Random& random, std::initializer_list<T> items)
{
    return items.begin()[random.below(items.size())];
}

void addPatches(Maze& maze, Random& random, void (Maze::*set)(Cell, bool))
{
    for (int patches = random.below(3); patches > 0; --patches) {
        const Cell corner = randomCell(random, maze.size());
        forEachCell({corner.x, corner.y, corner.x + 1 + random.below(4), corner.y + 1 + random.below(4)}, corner.z,
                    [&](Cell cell) {
                        if (!maze.isMarked(cell))
                            (maze.*set)(cell, true);
                    });
    }
}

Size randomSize(Random& random, int longestSide, unsigned contents)
{
    const int width = 1 + random.below(longestSide);
    const int height = (width == 1 ? 2 : 1) + random.below(longestSide);
    const int levels = contents & Levels ? oneOf(random, {1, 1, 2, 3}) : 1;
    const auto tilings = choices<TilingId>();
    const TilingId tiling =
        contents & OtherTilings && random.chance(70) ? tilings[random.below(tilings.size())].value : TilingId::Square;
    return sizeOn(tiling, width, height, levels);
}

} // namespace

Maze sketch(std::string_view rows)
{
    const int width = int(std::min(rows.find('/'), rows.size()));
    Maze maze({width, int(rows.size() + 1) / (width + 1)});
    forEachCell(maze.size(), [&](Cell cell) {
        const char symbol = rows[cell.y * (width + 1) + cell.x];
        maze.setBlock(cell, symbol == '#');
        maze.setMasked(cell, symbol == '~');
        maze.setRoom(cell, symbol == 'r');
        maze.setGoal(cell, symbol == 'G');
        maze.setWeight(cell, symbol >= '1' && symbol <= '9' ? symbol - '0' : 1);
        if (symbol == 'S')
            maze.setStart(cell);
    });
    return maze;
}

Cell randomCell(Random& random, Size size)
{
    Cell cell;
    do
        cell = size.cellAt(random.below(size.cellCount()));
    while (!size.hasCell(cell));
    return cell;
}

std::vector<Cell> cellsOf(Size size)
{
    std::vector<Cell> cells;
    for (int level = 0; level < size.levels; ++level)
        forEachTile(size, size.area(), level, [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

std::vector<Edge> edgesOf(Size size)
{
    std::set<Edge> edges;
    for (const Cell cell : cellsOf(size)) {
        for (const Direction side : size.sidesOf(cell))
            edges.insert(size.edgeOf(cell, side));
    }
    return {edges.begin(), edges.end()};
}

Size sizeOn(TilingId tiling, int width, int height, int levels)
{
    return tiling == TilingId::Round
               ? *Size::ofRings(std::max(1, (width + height) / 4), levels)
               : Size{std::max(width, tiling == TilingId::Triangle ? 2 : 1), height, levels, tiling};
}

Maze randomMaze(Random& random, int longestSide, unsigned contents)
{
    Maze maze(randomSize(random, longestSide, contents));
    maze.setStart(randomCell(random, maze.size()));
    for (int goals = oneOf(random, {1, 1, 3, 20}); goals > 0 || maze.goals().empty(); --goals) {
        const Cell goal = randomCell(random, maze.size());
        maze.setGoal(goal, goal != maze.start());
    }
    if (contents & Mask)
        addPatches(maze, random, &Maze::setMasked);
    if (contents & Rooms)
        addPatches(maze, random, &Maze::setRoom);

    const auto percentOf = [&](Content content, std::initializer_list<int> shares) {
        return contents & content ? oneOf(random, shares) : 0;
    };
    const int blocks = percentOf(Blocks, {0, 10, 25});
    const int walls = percentOf(ThinWalls, {0, 15, 35});
    const int terrain = percentOf(Terrain, {0, 50});
    const int doors = percentOf(Doors, {0, 20});
    const int pieces = percentOf(Pieces, {0, 5});
    forEachCell(maze.size(), [&](Cell cell) { maze.setBlock(cell, !maze.isMarked(cell) && random.chance(blocks)); });
    for (const Cell cell : cellsOf(maze.size())) {
        const bool mayCover = contents & CoveredTerrain;
        if (mayCover || !maze.isMarked(cell))
            maze.setStairs(cell, random.chance(15));
        const bool isCovered = maze.isMarked(cell) || maze.isPassage(cell, Up) || maze.isPassage(cell, Down);
        if (random.chance(terrain) && (mayCover || !isCovered))
            maze.setWeight(cell, oneOf(random, {2, 3, 9, 40, 255}));
        if (maze.isFloor(cell) && random.chance(pieces))
            maze.setPiece({cell, PieceKind(random.below(3))}, true);
        for (const Direction side : maze.size().sidesOf(cell)) {
            const Edge edge = maze.size().edgeOf(cell, side);
            maze.setWall(edge, maze.isOutline(edge) ? !random.chance(doors) : random.chance(walls));
        }
    }
    for (int tries = maze.size().isSquare() ? percentOf(Crossings, {0, 8}) : 0; tries > 0; --tries) {
        const Cell cell = randomCell(random, maze.size());
        toggleCrossing(maze, cell, random.chance(50));
    }
    return maze;
}

Maze withRandomOrigins(Maze maze, Random& random)
{
    // Only files of version 1, which hold squares, have walls of unknown origin.
    for (const Edge edge : edgesOf(maze.size()))
        maze.setWall(edge, maze.hasWall(edge), Origin(random.below(maze.size().isSquare() ? 3 : 2)));
    forEachCell(maze.size(), [&](Cell cell) {
        maze.setBlock(cell, maze.has(cell, Block), Origin(random.below(2)));
        maze.setStairs(cell, maze.has(cell, StairsUp), Origin(random.below(2)));
        maze.setWeight(cell, maze.weight(cell), Origin(random.below(2)));
    });
    return maze;
}

Rules randomRules(Random& random)
{
    const auto [side, diagonal] =
        oneOf<std::pair<int, int>>(random, {{10, 14}, {10, 14}, {1, 1}, {10, 3}, {10, 35}, {10000, 9999}});
    const auto diagonals = Diagonals(random.below(3));
    return {diagonals, side, diagonal, Mode(random.below(2))};
}

Maze grownMaze(Size size, std::uint64_t seed, const std::string& generator)
{
    Progress progress;
    return generate(Maze::field(size), {.algorithm = generator, .seed = seed, .difficulty = Difficulty::Any}, progress)
        ->last;
}

Maze wovenMaze(Size size)
{
    Progress progress;
    return generate(Maze::field(size), {.weave = 50, .difficulty = Difficulty::Any}, progress)->last;
}

Maze asDrawn(Maze maze)
{
    reassignWalls(maze, Origin::Grown, Origin::Drawn);
    return maze;
}

int wallCount(const Maze& maze)
{
    int walls = 0;
    forEachCell(maze.size(), [&](Cell cell) { walls += std::popcount(unsigned(maze.flags(cell) & wallFlags)); });
    return walls;
}

} // namespace mazewright::testing
