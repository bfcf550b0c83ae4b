#include "generate/Generators.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <set>

using namespace mazewright;
using namespace mazewright::testing;

namespace {

Generation grow(const Maze& maze, std::uint64_t seed, int wallRun = GeneratorSetup().wallRun)
{
    Progress progress;
    return *generate(maze, {.seed = seed, .wallRun = wallRun}, progress, BuildLog::replayLimit);
}

std::set<Cell> rootedPosts(const Maze& maze)
{
    std::set<Cell> rooted;
    const Area posts{0, 0, maze.size().width + 1, maze.size().height + 1};
    for (std::vector<Cell> pending{{}}; !pending.empty();) {
        const Cell post = pending.back();
        pending.pop_back();
        if (!posts.contains(post) || !rooted.insert(post).second)
            continue;
        for (const Direction direction : sideDirections) {
            const Edge edge = Edge::betweenPosts(post, neighbour(post, direction));
            if (!maze.isPassage(edge.cell, edge.side))
                pending.push_back(neighbour(post, direction));
        }
    }
    return rooted;
}

} // namespace

class WallGrowthTest : public QObject
{
    Q_OBJECT

private slots:
    void theDefaultFieldTakes285Segments()
    {
        const Generation generation = grow(Maze::field({20, 16}), 7);
        QCOMPARE(generation.log.count(), 285);
        QCOMPARE(oracle::analysis(generation.last).regions, 1);
        QCOMPARE(oracle::analysis(generation.last).loops, 0);
    }

    void everySegmentLeadsFromARootedPostToAFreeOne()
    {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            Maze maze = randomMaze(random, 9, ThinWalls | Blocks | Mask | Doors);
            const Generation generation = grow(maze, round, 1 + random.below(20));
            for (const BuildStep& step : generation.log.steps()) {
                const std::set<Cell> rooted = rootedPosts(maze);
                const auto [from, to] = step.stroke(maze.size());
                QVERIFY(rooted.contains({int(from.x), int(from.y)}));
                QVERIFY(!rooted.contains({int(to.x), int(to.y)}));
                step.toggle(maze);
            }
            QVERIFY(maze == generation.last);
            QCOMPARE(std::ssize(rootedPosts(maze)), (maze.size().width + 1) * (maze.size().height + 1));
        }
    }

    void keepsTheDrawingTheRegionsAndTheRooms()
    {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const Maze before = randomMaze(random, 12, Everything & ~Levels);
            const Maze after = grow(before, round).last;
            QVERIFY(oracle::regions(after) == oracle::regions(before));
            QCOMPARE(oracle::analysis(after).loops, 0);
            QVERIFY(after.fixtures() == before.fixtures() && after.terrainPlane() == before.terrainPlane());
            forEachCell(before.size(), [&](Cell cell) {
                QCOMPARE(after.flags(cell) & before.flags(cell), before.flags(cell));
                for (const Direction side : {North, West}) {
                    if (before.has(cell, Room) && before.has(neighbour(cell, side), Room))
                        QCOMPARE(after.hasWall({cell, side}), before.hasWall({cell, side}));
                }
            });
        }
    }

    void fillsWhatARoomSurrounds()
    {
        const Maze ring = sketch("rrrrr/r...r/r...r/r...r/rrrrr");
        QCOMPARE(oracle::analysis(grow(ring, 1).last).loops, 0);
    }
};

MAZEWRIGHT_SUITE(WallGrowthTest)
#include "WallGrowthTest.moc"
