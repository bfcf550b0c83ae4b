#include "maze/editing/Transform.h"
#include "maze/analysis/PuzzleRating.h"
#include "maze/analysis/Shading.h"
#include "maze/editing/Blocks.h"
#include "maze/editing/Clip.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <set>

using namespace mazewright;
using namespace mazewright::testing;

namespace {

/// Counts paths that visit no cell twice, up to two.
int countSolutions(const Maze& maze, Cell cell, std::set<Cell>& onPath)
{
    if (maze.isGoal(cell))
        return 1;
    int count = 0;
    onPath.insert(cell);
    for (const auto& move : oracle::movesFrom(maze, cell))
        count += count < 2 && !onPath.contains(move.first) ? countSolutions(maze, move.first, onPath) : 0;
    onPath.erase(cell);
    return std::min(count, 2);
}

} // namespace

class TransformTest : public QObject
{
    Q_OBJECT

private slots:
    void turnsKeepTheWaysAndUndoOneAnother()
    {
        Random random(1);
        Progress progress;
        const auto turn = [&](const Maze& maze, Turn way) { return turned(maze, way, progress); };
        QVERIFY(turn(sketch("S#./..G"), Turn::Clockwise) == sketch(".S/.#/G."));
        for (int round = 0; round < 100; ++round) {
            const Maze maze = withRandomOrigins(randomMaze(random, 8, Everything & ~OtherTilings), random);
            const Maze quarter = turn(maze, Turn::Clockwise);
            QVERIFY(oracle::analysis(quarter) == oracle::analysis(maze));
            QVERIFY(turn(quarter, Turn::Anticlockwise) == maze);
            QVERIFY(turn(quarter, Turn::Clockwise) == turn(turn(maze, Turn::FlipAcross), Turn::FlipDown));
        }
    }

    void wallsBecomeBlocksAndComeBack()
    {
        Random random(2);
        Progress progress;
        for (int round = 0; round < 200; ++round) {
            const Maze maze = randomMaze(random, 8, round % 2 ? plainGrid : plainGrid & ~Blocks);
            const Maze blocks = *wallsToBlocks(maze, progress);
            QCOMPARE(oracle::bestScore(blocks, {}).has_value(), oracle::bestScore(maze, {}).has_value());
            const Result<Maze> back = blocksToWalls(blocks, progress);
            VERIFY_OK(back);
            QVERIFY(oracle::analysis(*back) == oracle::analysis(maze));
            QVERIFY(round % 2 || *back == maze);
        }
        VERIFY_REFUSED(blocksToWalls(sketch("S./.G"), progress), "odd");
        VERIFY_REFUSED(blocksToWalls(sketch("#####/#.#.#/#...#/###.#/#####"), progress), "(2, 2)");
    }

    void aClipPutBackChangesNothing()
    {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            const Maze before = randomMaze(random, 9, Everything & ~(Mask | Crossings));
            const Cell corner = randomCell(random, before.size());
            const Area area = before.size().spanning(corner, randomCell(random, before.size()));
            Maze maze = before;
            clearArea(maze, area, corner.z);
            Clip(before, area, corner.z).stampOn(maze, {area.left, area.top, corner.z});
            QVERIFY(maze == before);
        }
    }

    void aClipTakesItsStairsAlong()
    {
        Maze maze({4, 2, 3});
        maze.setStairs({0, 0, 0}, true);
        maze.setStairs({1, 0, 1}, true, Origin::Grown);
        Progress progress;
        const Clip clip(turned(Clip(maze, {0, 0, 2, 1}, 1).asMaze(), Turn::Clockwise, progress));
        clearArea(maze, {0, 0, 2, 1}, 1);
        clip.stampOn(maze, {3, 0, 1});
        Maze expected({4, 2, 3});
        expected.setStairs({3, 0, 0}, true);
        expected.setStairs({3, 1, 1}, true, Origin::Grown);
        QVERIFY(maze == expected);
    }

    void aClipCoversNothingThatNeedsFloor()
    {
        Random random(6);
        for (int round = 0; round < 200; ++round) {
            const Maze before = randomMaze(random, 9, Everything & ~OtherTilings);
            Maze maze = before;
            Clip(sketch("##~/#~#")).stampOn(maze, randomCell(random, maze.size()));
            Fixtures fixtures = maze.fixtures();
            fixtures.doors = before.fixtures().doors;
            QVERIFY(fixtures == before.fixtures());
            forEachCell(maze.size(), [&](Cell cell) {
                QCOMPARE(maze.hasStairs(cell), before.hasStairs(cell));
                QVERIFY(!maze.isMarked(cell) || maze.isFloor(cell));
            });
        }
    }

    void aLevelComesAndGoes()
    {
        Random random(4);
        for (int round = 0; round < 100; ++round) {
            const Maze maze = withRandomOrigins(randomMaze(random, 6), random);
            const int level = random.below(maze.size().levels);
            QVERIFY(withoutLevel(withLevelAbove(maze, level), level + 1) == maze);
            QVERIFY(withLevelAbove(maze, level).isSound());
            QVERIFY(maze.size().levels == 1 || withoutLevel(maze, level).isSound());
        }
    }

    void solutionsAreCountedAsTheOracleDoes()
    {
        Random random(5);
        Progress progress;
        for (int round = 0; round < 600; ++round) {
            Maze maze = round % 2 ? randomMaze(random, 4, ThinWalls | Blocks | Crossings | OtherTilings)
                                  : grownMaze({6, 5, 1 + round % 4 / 2}, round);
            const Cell opened = randomCell(random, maze.size());
            maze.setPassage(opened, maze.size().sidesOf(opened).front(), true);
            std::set<Cell> onPath;
            QCOMPARE(int(ratePuzzle(maze, progress).solutions),
                     int(Solutions::None) + countSolutions(maze, *maze.start(), onPath));
        }
    }

    void aRoomIsOneCellOfTheSolution()
    {
        Progress progress;
        QCOMPARE(ratePuzzle(sketch("Srr#/#rrG"), progress).solutions, Solutions::One);
        QCOMPARE(ratePuzzle(sketch("Srr./#rrG"), progress).solutions, Solutions::Several);
    }

    void shadingsMarkWhatTheySay()
    {
        Progress progress;
        using Shades = std::vector<std::uint8_t>;
        const Maze maze = sketch("S..#G");
        QCOMPARE(shade(maze, ShadingKind::Unreachable, progress).shades, (Shades{0, 0, 0, 0, 255}));
        QCOMPARE(shade(maze, ShadingKind::DeadEnds, progress).shades, (Shades{255, 0, 255, 0, 0}));
        QCOMPARE(shade(maze, ShadingKind::Distance, progress).shades, (Shades{1, 128, 255, 0, 0}));
    }
};

MAZEWRIGHT_SUITE(TransformTest)
#include "TransformTest.moc"
