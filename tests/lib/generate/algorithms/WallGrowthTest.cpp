#include "generate/Generators.h"
#include "maze/analysis/Analysis.h"
#include "maze/tilings/Posts.h"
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

/// Posts are told apart by where they are drawn.
Cell postAt(Point point)
{
    return {int(std::lround(point.x * 1000)), int(std::lround(point.y * 1000))};
}

/// Those that barred edges tie to the border.
std::set<Cell> rootedPosts(const Maze& maze)
{
    const Size size = maze.size();
    std::set<Cell> rooted;
    std::multimap<Cell, Cell> ties;
    std::vector<Cell> pending;
    for (const Edge edge : edgesOf(size)) {
        const Curve curve = curveOf(size, edge);
        if (!maze.isPassage(edge.cell, edge.side))
            ties.insert({{postAt(curve.from), postAt(curve.to)}, {postAt(curve.to), postAt(curve.from)}});
        if (!size.contains(edge.cell) || !size.contains(size.beyond(edge)))
            pending.push_back(postAt(curve.from));
    }
    while (!pending.empty()) {
        const Cell post = pending.back();
        pending.pop_back();
        if (!rooted.insert(post).second)
            continue;
        for (auto [tie, end] = ties.equal_range(post); tie != end; ++tie)
            pending.push_back(tie->second);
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
        for (int round = 0; round < 120; ++round) {
            Maze maze = randomMaze(random, 9, ThinWalls | Blocks | Mask | Doors | OtherTilings);
            const Generation generation = grow(maze, round, 1 + random.below(20));
            for (const BuildStep& step : generation.log.steps()) {
                const std::set<Cell> rooted = rootedPosts(maze);
                QVERIFY(rooted.contains(postAt(step.stroke(maze.size()).from)));
                QVERIFY(!rooted.contains(postAt(step.stroke(maze.size()).to)));
                step.toggle(maze);
            }
            QVERIFY(maze == generation.last);
            const std::set<Cell> rooted = rootedPosts(maze);
            for (const Edge edge : edgesOf(maze.size()))
                QVERIFY(rooted.contains(postAt(curveOf(maze.size(), edge).from)));
        }
    }

    void keepsTheDrawingTheRegionsAndTheRooms()
    {
        Random random(2);
        for (int round = 0; round < 600; ++round) {
            const Maze before = randomMaze(random, 12, Everything & ~(Levels | Crossings));
            const Maze after = grow(before, round).last;
            QVERIFY(oracle::regions(after) == oracle::regions(before));
            QCOMPARE(oracle::analysis(after).loops, 0);
            QVERIFY(after.fixtures() == before.fixtures() && after.terrainPlane() == before.terrainPlane());
            forEachCell(before.size(),
                        [&](Cell cell) { QCOMPARE(after.flags(cell) & before.flags(cell), before.flags(cell)); });
            for (const Edge edge : edgesOf(before.size())) {
                if (before.has(edge.cell, Room) && before.has(before.size().beyond(edge), Room))
                    QCOMPARE(after.hasWall(edge), before.hasWall(edge));
            }
        }
    }

    void fillsWhatARoomSurrounds()
    {
        const Maze ring = sketch("rrrrr/r...r/r...r/r...r/rrrrr");
        QCOMPARE(oracle::analysis(grow(ring, 1).last).loops, 0);
    }

    /// Only a large field has enough sprouts for them to be picked in batches.
    void aLargeFieldOfAnyTilingEndsPerfectAroundWhatWasDrawn()
    {
        Progress progress;
        for (const Choice<TilingId>& tiling : choices<TilingId>()) {
            Maze field = Maze::field(sizeOn(tiling.value, 240, 240));
            const Cell middle = field.size().cellUnder(0.4 * field.size().extent());
            const Edge drawn = field.size().edgeOf(middle, field.size().sidesOf(middle).front());
            field.setWall(drawn, true);
            const Maze grown = generate(field, {.difficulty = Difficulty::Any}, progress)->last;
            const Analysis analysis = analyse(grown, progress);
            QVERIFY2(analysis.regions == 1 && analysis.loops == 0 && grown.isKept(drawn), tiling.id.data());
        }
    }
};

MAZEWRIGHT_SUITE(WallGrowthTest)
#include "WallGrowthTest.moc"
