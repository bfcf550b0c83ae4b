#include "formats/Contents.h"

#include "formats/Openings.h"

namespace mazewright {
namespace {

unsigned coveredContents(const Maze& maze, bool hasTerrainAndStairs)
{
    unsigned contents = 0;
    const auto inspect = [&](Cell marked) {
        const bool hidesStairs = maze.has(marked, StairsUp) && maze.isMarked(neighbour(marked, Up));
        if (maze.weight(marked) > 1)
            contents |= CoveredTerrain;
        if (hidesStairs || !maze.isFloor(marked) || (marked == maze.start() && maze.isGoal(marked)))
            contents |= CoveredMarks;
    };
    if (maze.start())
        inspect(*maze.start());
    std::ranges::for_each(maze.goals(), inspect);
    if (hasTerrainAndStairs) {
        forEachCell(maze.size(), [&](Cell cell) {
            if (maze.has(cell, StairsUp) && (maze.weight(cell) > 1 || maze.weight(neighbour(cell, Up)) > 1))
                contents |= CoveredTerrain;
        });
    }
    return contents;
}

unsigned lackOfMarkers(const Maze& maze)
{
    if (maze.start() || !maze.goals().empty())
        return 0;
    return NoMarkers | (areEnds(maze, cellsAtDoors(maze)) ? UnmarkedDoors : 0U) |
           (areEnds(maze, floorOnBorder(maze)) ? UnmarkedGaps : 0U);
}

unsigned contentsOf(const Maze& maze)
{
    const auto when = [](bool present, Content content) { return present ? unsigned(content) : 0; };
    const std::uint8_t flags = maze.flagPlane().usedBits();
    const bool hasTerrain = maze.terrainPlane().usedBits();
    const Fixtures& fixtures = maze.fixtures();
    const Fixtures contest = contestMarkers(maze.size());
    const bool followsContest = fixtures.start == contest.start && fixtures.goals == contest.goals;
    return when(flags & wallFlags, ThinWalls) | when(flags & Crossing, Crossings) | when(flags & Block, Blocks) |
           when(hasTerrain, Terrain) | when(maze.size().levels > 1, Levels) | when(flags & Masked, Mask) |
           when(flags & Room, Rooms) | when(!fixtures.pieces.empty(), Pieces) | when(!fixtures.doors.empty(), Doors) |
           when(fixtures.start || !fixtures.goals.empty(), followsContest ? Markers : OwnMarkers) |
           when(!fixtures.drawnSolution.empty(), DrawnSolution) | lackOfMarkers(maze) |
           coveredContents(maze, hasTerrain && (flags & StairsUp));
}

} // namespace

Fixtures contestMarkers(Size size)
{
    Fixtures fixtures{.start = Cell{0, size.height - 1}};
    forEachCell(Area{(size.width - 1) / 2, (size.height - 1) / 2, size.width / 2 + 1, size.height / 2 + 1}, 0,
                [&](Cell cell) { fixtures.goals.push_back(cell); });
    return fixtures;
}

std::vector<Phrase> losses(const Maze& maze, unsigned held)
{
    static const std::vector<std::pair<unsigned, Phrase>> names{
        {ThinWalls, Phrase("Contents", "thin walls (they become blocks)")},
        {Crossings, Phrase("Contents", "tunnels under bridges")},
        {Blocks, Phrase("Contents", "blocks")},
        {Terrain, Phrase("Contents", "terrain")},
        {Levels, Phrase("Contents", "levels and stairs")},
        {Mask, Phrase("Contents", "the shape")},
        {Rooms, Phrase("Contents", "rooms")},
        {Pieces, Phrase("Contents", "fruit, rivals and ghosts")},
        {Doors, Phrase("Contents", "doors")},
        {Markers | OwnMarkers, Phrase("Contents", "start and goals")},
        {NoMarkers | UnmarkedDoors | UnmarkedGaps,
         Phrase("Contents", "the lack of start and goal (reading adds them)")},
        {DrawnSolution, Phrase("Contents", "the drawn solution")},
        {CoveredTerrain, Phrase("Contents", "terrain under a marker or stairs")},
        {CoveredMarks, Phrase("Contents", "markers that share a cell with something else")},
    };
    std::vector<Phrase> lost;
    const unsigned contents = held == Everything || !maze.size().isSquare() ? 0 : contentsOf(maze) & ~held;
    for (const auto& [content, name] : names) {
        if (contents & content)
            lost.push_back(name);
    }
    return lost;
}

} // namespace mazewright
