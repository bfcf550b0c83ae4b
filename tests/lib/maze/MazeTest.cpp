#include "maze/MazeDiff.h"
#include "maze/MoveGrid.h"
#include "maze/editing/Transform.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;

class MazeTest : public QObject
{
    Q_OBJECT

private slots:
    void refusesSizesPastTheLimits()
    {
        VERIFY_OK(Size::checked(16384, 16384));
        VERIFY_OK(Size::checked(1, 1, 64));
        VERIFY_REFUSED(Size::checked(0, 5), "a side");
        VERIFY_REFUSED(Size::checked(5, std::int64_t(1) << 40), "a side");
        VERIFY_REFUSED(Size::checked(5, 5, 65), "levels");
        VERIFY_REFUSED(Size::checked(16384, 16384, 2), "in all");
    }

    void aCopyIsASnapshotThatSharesWhatIsUnchanged()
    {
        Maze maze = grownMaze({600, 600});
        const Maze snapshot = maze;
        maze.setBlock({5, 5}, true);
        QVERIFY(!snapshot.has({5, 5}, Block));
        QVERIFY(maze.flagPlane().row(5) != snapshot.flagPlane().row(5));
        QVERIFY(maze.flagPlane().row(500) == snapshot.flagPlane().row(500));
    }

    void theOutlineIsAWallUntilADoorIsOpened()
    {
        Maze maze = sketch("..~");
        for (const Edge edge : {Edge::of({0, 0}, West), Edge::of({1, 0}, East), Edge::of({1, 0}, South)}) {
            QVERIFY(maze.hasWall(edge));
            maze.setWall(edge, false);
            QVERIFY(!maze.hasWall(edge));
        }
        QVERIFY(!maze.hasWall(Edge::of({2, 0}, East)));
        QVERIFY(!maze.isPassage({1, 0}, East));
        QVERIFY(!maze.isPassage({0, 0}, West));
    }

    void rowsOfWallsAgreeWithSingleWalls()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const Maze maze = randomMaze(random, 9, plainGrid);
            const Cell first{random.below(maze.size().width + 1), random.below(maze.size().height + 1)};
            std::vector<std::uint8_t> walls(maze.size().width + 1 - first.x);
            maze.wallsOfRow(first, walls);
            for (int at = 0; at < std::ssize(walls); ++at) {
                const Cell cell{first.x + at, first.y};
                QCOMPARE(walls[at], maze.hasWall({cell, North}) * WallNorth + maze.hasWall({cell, West}) * WallWest);
            }
        }
    }

    void settersLeaveASoundMaze()
    {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            Maze maze = randomMaze(random, 9);
            maze.setMasked(randomCell(random, maze.size()), random.chance(50));
            maze.setBlock(randomCell(random, maze.size()), true);
            QVERIFY(maze.isSound());
        }
    }

    void movesFollowTheRules()
    {
        Random random(3);
        Progress progress;
        for (int round = 0; round < 300; ++round) {
            const Maze maze = randomMaze(random, 8);
            const Rules rules = randomRules(random);
            const MoveGrid grid(maze, rules.diagonals, progress);
            forEachCell(maze.size(), [&](Cell cell) {
                const CellIndex index = maze.size().indexOf(cell);
                std::map<Cell, std::int64_t> moves;
                forEachMove(grid.moves(index), [&](Direction direction) {
                    const CellIndex other = grid.step(index, direction);
                    const int cost = maze.isPlainGrid()
                                         ? rules.costOf(direction)
                                         : rules.sideCost * (maze.size().isSquare() && isDiagonal(direction) ? 2 : 1);
                    moves[maze.size().cellAt(other)] = cost * grid.weight(other);
                });
                QVERIFY(moves == oracle::movesFrom(maze, cell, rules));
            });
        }
    }

    void analysisMatchesTheOracle()
    {
        Random random(4);
        Progress progress;
        for (int round = 0; round < 300; ++round) {
            const Maze maze = randomMaze(random, 10);
            QVERIFY(analyse(maze, progress) == oracle::analysis(maze));
        }
    }

    void aDiffLeadsThereAndBack()
    {
        Random random(5);
        for (int round = 0; round < 100; ++round) {
            const Maze before = round % 2 ? randomMaze(random, 12) : grownMaze({300, 300});
            Maze after = round % 10 == 1 ? randomMaze(random, 12) : before;
            for (int edits = random.chance(50) ? 3 : 20000; edits > 0; --edits)
                after.setWeight(randomCell(random, after.size()), 7);
            after.setStart(randomCell(random, after.size()));

            MazeDiff diff(before, after);
            Maze maze = after;
            diff.exchange(maze);
            QVERIFY(maze == before);
            diff.exchange(maze);
            QVERIFY(maze == after);
        }
    }

    void aDiffIsAsSmallAsTheChange()
    {
        const Maze before(Size{4096, 4096});
        Maze after = before;
        after.setBlock({100, 3000}, true);
        after.setWeight({2000, 17}, 9);
        QVERIFY(MazeDiff(before, after).memory() <= 16);
        QCOMPARE(MazeDiff::changedArea(before, after), (Area{100, 17, 2001, 3001}));
    }

    void resizingKeepsWhatFitsAndRescuesTheMarkers()
    {
        const Maze maze = sketch("S.3./.#../...G");
        QVERIFY(resized(maze, {3, 2}) == sketch("S.3/.#G"));
        QVERIFY(resized(maze, {3, 3}, {1, 0}) == sketch("S3./#../..G"));
        QVERIFY(resized(resized(maze, {9, 9}, {-2, -3}), {4, 3}, {2, 3}) == maze);
    }
};

MAZEWRIGHT_SUITE(MazeTest)
#include "MazeTest.moc"
