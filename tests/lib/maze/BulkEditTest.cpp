#include "maze/RowEditor.h"
#include "maze/editing/Clearing.h"
#include "maze/editing/Clip.h"
#include "maze/editing/Transform.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;

namespace {

/// Any bytes, from `first` to somewhere in its row.
std::vector<std::uint8_t> noiseFrom(Cell first, Size size, Random& random)
{
    std::vector<std::uint8_t> bytes(1 + random.below(size.width - first.x));
    std::ranges::generate(bytes, [&] { return std::uint8_t(random.below(256)); });
    return bytes;
}

} // namespace

class BulkEditTest : public QObject
{
    Q_OBJECT

private slots:
    void anyBytesGiveASoundMaze()
    {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const Maze maze = withRandomOrigins(randomMaze(random, 9), random);
            RowEditor editor(maze);
            for (const PlaneKind kind : allPlaneKinds) {
                const Cell first = randomCell(random, maze.size());
                const std::vector<std::uint8_t> bytes = noiseFrom(first, maze.size(), random);
                if (random.chance(50))
                    editor.write(kind, first, bytes);
                else
                    std::ranges::copy(bytes, editor.edit(kind, first, int(bytes.size())).begin());
            }
            QVERIFY(editor.finish().isSound());
        }
    }

    void writingWhatIsThereSharesItsMemory()
    {
        const Maze maze = grownMaze({9, 9});
        RowEditor editor(maze);
        editor.write(PlaneKind::Flags, {0, 4}, {maze.flagPlane().row(4), 9});
        QVERIFY(editor.finish().flagPlane().row(4) == maze.flagPlane().row(4));
    }

    void grownWallsSpareWhatIsKeptAndTheOutline()
    {
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            Maze maze = withRandomOrigins(randomMaze(random, 9, Everything & ~Crossings), random);
            const Cell first = randomCell(random, maze.size());
            const std::vector<std::uint8_t> walls = noiseFrom(first, maze.size(), random);
            Maze oneByOne = maze;
            const std::vector<Edge> edges = edgesOf(maze.size());
            for (Cell cell = first; const std::uint8_t wanted : walls) {
                for (const Edge edge : edges) {
                    if (edge.cell == cell && !maze.isKept(edge) && !maze.isOutline(edge))
                        oneByOne.setWall(edge, wanted & wallFlagOf(edge), Origin::Grown);
                }
                ++cell.x;
            }
            maze.setGrownWalls(first, walls);
            QVERIFY(maze.isSound() && maze == oneByOne);
        }
    }

    void togglingDoesWhatTheSettersDo()
    {
        Maze toggled(Size{3, 3, 2});
        Maze expected = toggled;
        toggled.toggleGrown(4, WallNorth);
        toggled.toggleGrown(5, Block);
        toggled.toggleGrown(6, StairsUp);
        expected.setWall({{1, 1}, North}, true, Origin::Grown);
        expected.setBlock({2, 1}, true, Origin::Grown);
        expected.setStairs({0, 2}, true, Origin::Grown);
        QVERIFY(toggled.isSound() && toggled == expected);
    }

    void editsOfManyCellsLeaveASoundMaze()
    {
        Random random(3);
        Progress progress;
        for (int round = 0; round < 200; ++round) {
            const Maze maze = withRandomOrigins(randomMaze(random, 9), random);
            const Size size = maze.size();
            const Cell cell = randomCell(random, size);
            const Area area = size.spanning(cell, randomCell(random, size));
            const auto staysSound = [&](auto edit) {
                Maze edited = maze;
                edit(edited);
                return edited.isSound();
            };
            for (const Product product : {Product::Walls, Product::Blocks, Product::Terrain})
                QVERIFY(staysSound([&](Maze& own) { clearGrown(own, product, {area, cell.z, size.levels}); }));
            QVERIFY(staysSound(clearWalls));
            QVERIFY(staysSound([](Maze& own) { reassignWalls(own, Origin::Grown, Origin::Unknown); }));
            QVERIFY(staysSound([&](Maze& own) { clearArea(own, area, cell.z); }));
            QVERIFY(staysSound([&](Maze& own) { Clip(maze, area, cell.z).stampOn(own, randomCell(random, size)); }));
            QVERIFY(resized(maze, sizeOn(size.tiling, 5, 6, 2), cell).isSound());
            QVERIFY(turned(maze, Turn::Clockwise, progress).isSound());
        }
    }
};

MAZEWRIGHT_SUITE(BulkEditTest)
#include "BulkEditTest.moc"
