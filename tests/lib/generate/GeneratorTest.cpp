#include "generate/Generators.h"
#include "generate/Repair.h"
#include "maze/editing/Drawing.h"
#include "maze/editing/Transform.h"
#include "maze/tilings/CellRuns.h"
#include "maze/tilings/Posts.h"
#include "search/Run.h"
#include "shapes/Lettering.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;

namespace {

void addGeneratorRows()
{
    QTest::addColumn<QString>("id");
    QTest::addColumn<TilingId>("tiling");
    for (const GeneratorInfo& generator : mazeGenerators()) {
        for (const Choice<TilingId>& tiling : choices<TilingId>()) {
            if (tiling.value == TilingId::Square || !generator.needsSquares)
                QTest::newRow((std::string(generator.id) + " " + std::string(tiling.id)).c_str())
                    << toQString(generator.id) << tiling.value;
        }
    }
}

Maze randomMazeOn(TilingId tiling, Random& random, int longestSide, unsigned contents)
{
    for (;;) {
        if (Maze maze = randomMaze(random, longestSide, contents); maze.size().tiling == tiling)
            return maze;
    }
}

Generation generated(const Maze& maze, const GeneratorSetup& setup, std::optional<Site> site = {})
{
    Progress progress;
    return *generate(maze, setup, progress, BuildLog::replayLimit, site);
}

bool isPerfect(const Maze& maze)
{
    const Analysis analysis = oracle::analysis(maze);
    return analysis.regions == 1 && analysis.loops == 0;
}

/// Those that would be left if every wall outside the rooms stood.
std::int64_t loopsOfStairsAndRooms(Maze maze)
{
    for (const Edge edge : edgesOf(maze.size())) {
        if (!maze.has(edge.cell, Room) || !maze.has(maze.size().beyond(edge), Room))
            maze.setWall(edge, true);
    }
    return oracle::analysis(maze).loops;
}

/// What is left when all that generators made is taken away.
Maze drawingOf(Maze maze)
{
    for (const Edge edge : edgesOf(maze.size())) {
        if (!maze.isOutline(edge) && maze.originOf(edge) == Origin::Grown)
            maze.setWall(edge, false);
    }
    forEachCell(maze.size(), [&](Cell cell) {
        if (maze.origins(cell) & GrownBlock)
            maze.setBlock(cell, false);
        if (maze.origins(cell) & GrownStairs)
            maze.setStairs(cell, false);
        if (maze.origins(cell) & GrownTerrain)
            maze.setWeight(cell, 1);
    });
    return maze;
}

bool stepsLeadToTheEnd(const Generation& generation)
{
    Maze maze = generation.first;
    for (const BuildStep& step : generation.log.steps())
        step.toggle(maze);
    return maze == generation.last;
}

} // namespace

class GeneratorTest : public QObject
{
    Q_OBJECT

private slots:
    void isPerfectAtEveryTinySize_data() { addGeneratorRows(); }
    void isPerfectAtEveryTinySize()
    {
        QFETCH(QString, id);
        QFETCH(TilingId, tiling);
        forEachCell(Size{5, 5, 3}, [&](Cell last) {
            const Generation generation = generated(Maze::field(sizeOn(tiling, last.x + 1, last.y + 1, last.z + 1)),
                                                    {id.toStdString(), std::uint64_t(last.x)});
            QVERIFY(isPerfect(generation.last));
            QVERIFY(stepsLeadToTheEnd(generation));
        });
        Progress progress;
        const Analysis large = analyse(grownMaze(sizeOn(tiling, 300, 270), 1, id.toStdString()), progress);
        QCOMPARE(std::pair(large.regions, large.loops), (std::pair<std::int64_t, std::int64_t>(1, 0)));
    }

    void theSeedDecides_data() { addGeneratorRows(); }
    void theSeedDecides()
    {
        QFETCH(QString, id);
        QFETCH(TilingId, tiling);
        const auto grown = [&](int seed) { return grownMaze(sizeOn(tiling, 12, 9), seed, id.toStdString()); };
        QVERIFY(grown(5) == grown(5));
        QVERIFY(grown(5) != grown(6));
    }

    void honoursMasksBlocksRoomsAndLevels_data() { addGeneratorRows(); }
    void honoursMasksBlocksRoomsAndLevels()
    {
        QFETCH(QString, id);
        QFETCH(TilingId, tiling);
        Random random(1);
        Progress progress;
        for (int round = 0; round < 60; ++round) {
            Maze before = randomMazeOn(tiling, random, 10, Everything & ~(ThinWalls | Crossings));
            bridge(before, solidFlags, progress);
            const Generation generation = generated(before, {id.toStdString(), std::uint64_t(round)});
            const Maze& after = generation.last;
            QCOMPARE(oracle::analysis(after).regions, 1);
            QCOMPARE(oracle::analysis(after).loops, loopsOfStairsAndRooms(before));
            QCOMPARE(generation.note.isEmpty(), isPerfect(after));
            QVERIFY(stepsLeadToTheEnd(generation));
            QVERIFY(after.fixtures() == before.fixtures() && after.terrainPlane() == before.terrainPlane());
            for (const Cell cell : cellsOf(before.size())) {
                QCOMPARE(after.flags(cell) & (solidFlags | Room), before.flags(cell) & (solidFlags | Room));
                for (const Direction side : after.size().sidesOf(cell))
                    QVERIFY(!after.has(cell, Room) || !after.has(after.size().neighbour(cell, side), Room) ||
                            after.isPassage(cell, side));
            }
        }
    }

    void nothingDrawnIsEverRemoved()
    {
        Random random(4);
        Progress progress;
        for (const GeneratorInfo& generator : generators()) {
            for (int round = 0; round < 40; ++round) {
                const Maze before = withRandomOrigins(
                    randomMaze(random, 9, generator.needsSquares ? plainGrid : Everything & ~Crossings), random);
                const GeneratorSetup setup{.algorithm = std::string(generator.id),
                                           .seed = random.next(),
                                           .loops = 30 * (round % 2),
                                           .difficulty = round % 3 ? Difficulty::Any : Difficulty::Easy};
                const Maze once = generated(before, setup).last;
                QVERIFY2(drawingOf(once) == drawingOf(before), setup.algorithm.c_str());
                QVERIFY2(drawingOf(regenerate(once, setup, progress)->last) == drawingOf(before),
                         setup.algorithm.c_str());
            }
        }
    }

    void growingAnewStartsFromTheDrawing()
    {
        Random random(5);
        Progress progress;
        for (const char* id : {"wall-growth", "kruskal", "obstacles", "terrain"}) {
            const Maze drawing = randomMaze(random, 12);
            const Maze first = generated(drawing, {id, 1}).last;
            QVERIFY2(regenerate(first, {id, 2}, progress)->last == generated(drawing, {id, 2}).last, id);
        }
    }

    void aNewLevelLeavesAFinishedOneAlone()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Maze ground = grownMaze({12, 9}, seed);
            const Maze after = generated(withLevelAbove(ground, 0), {.seed = seed}).last;
            QVERIFY(isPerfect(after));
            forEachCell(ground.size(), [&](Cell cell) { QCOMPARE(after.flags(cell) & wallFlags, ground.flags(cell)); });
        }
    }

    void saysWhenTheDrawingSealsOffAPart_data() { addGeneratorRows(); }
    void saysWhenTheDrawingSealsOffAPart()
    {
        QFETCH(QString, id);
        QFETCH(TilingId, tiling);
        Maze walled = Maze::field(sizeOn(tiling, 10, 9));
        for (const HalfEdge way : rimOf(walled.size(), {2, 3, 4, 4}, 0))
            walled.setWall(walled.size().edgeOf(way.cell, way.side), true);
        for (const Maze& maze : {walled, sketch("S.#../..#.G")})
            QVERIFY(translated(generated(maze, {id.toStdString()}).note).contains(u"separate parts"));
    }

    void staysWithinItsSite_data() { addGeneratorRows(); }
    void staysWithinItsSite()
    {
        QFETCH(QString, id);
        QFETCH(TilingId, tiling);
        Random random(2);
        for (int round = 0; round < 20; ++round) {
            const Maze before = grownMaze(sizeOn(tiling, 14, 11), round);
            const Area area =
                before.size().spanning(randomCell(random, before.size()), randomCell(random, before.size()));
            const Maze after = generated(before, {id.toStdString(), 99}, Site{area}).last;
            QVERIFY(isPerfect(after));
            for (const Edge edge : edgesOf(before.size()))
                QVERIFY(area.contains(edge.cell) || area.contains(before.size().beyond(edge)) ||
                        after.hasWall(edge) == before.hasWall(edge));
        }
    }

    void aDrawnRouteIsTheOnlySolution_data() { addGeneratorRows(); }
    void aDrawnRouteIsTheOnlySolution()
    {
        QFETCH(QString, id);
        QFETCH(TilingId, tiling);
        Progress progress;
        const Size size = sizeOn(tiling, 13, 9);
        for (int round = 0; round < 10; ++round) {
            const std::vector<Cell> route =
                solve(grownMaze(size, round, "backtracker"), {}, Recording::Never, progress)->solution.path;
            Maze maze = round % 2 ? Maze(size) : grownMaze(size, 77);
            maze.setFixtures({.start = route.front(), .goals = {route.back()}, .drawnSolution = route});
            const Maze after = generated(maze, {.algorithm = id.toStdString(), .loops = 50}).last;
            QVERIFY(isPerfect(after));
            QVERIFY(solve(after, {}, Recording::Never, progress)->solution.path == route);

            maze.setBlock(route[3], true);
            VERIFY_REFUSED(generate(maze, {id.toStdString()}, progress), "is blocked at");
        }
    }

    void stopsSoonWhenCancelledHalfWay_data() { addGeneratorRows(); }
    void stopsSoonWhenCancelledHalfWay()
    {
        QFETCH(QString, id);
        QFETCH(TilingId, tiling);
        const GeneratorSetup setup{id.toStdString()};
        const GeneratorInfo& generator = **findGenerator(setup.algorithm);
        Maze maze(sizeOn(tiling, 200, 200));
        Random random(1);
        BuildLog log;
        Progress progress;
        AnyGrid grid =
            carvingGridOf({maze, Site::wholeOf(maze.size()), setup, random, log, progress}, 0, generator.initialWalls);

        // Every algorithm takes about one step a cell.
        const int some = tileCount(maze.size()) / 3;
        progress.setObserver([&] {
            if (log.count() >= some)
                progress.cancel();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, generator.build(grid));
        QVERIFY(log.count() >= some && log.count() < some + 5000);
    }

    void scatteringStopsWhenCancelledHalfWay()
    {
        for (const GeneratorInfo& generator : generators().subspan(mazeGenerators().size())) {
            const GeneratorSetup setup{.density = GeneratorSetup::maxDensity};
            Maze maze({200, 200});
            Random random(1);
            BuildLog log;
            Progress progress;
            const auto hasReached = [&](int y) {
                bool isChanged = false;
                forEachCell({0, y, 200, y + 1}, 0,
                            [&](Cell cell) { isChanged |= maze.has(cell, Block) || maze.weight(cell) > 1; });
                return isChanged;
            };
            progress.setObserver([&] {
                if (hasReached(100))
                    progress.cancel();
            });
            const GeneratorContext context{maze, Site::wholeOf(maze.size()), setup, random, log, progress};
            QVERIFY_THROWS_EXCEPTION(Cancelled, generator.scatter(context));
            QVERIFY(hasReached(100) && !hasReached(110));
        }
    }

    void theRandomWalksFavourNoMaze()
    {
        // A field of 3 × 2 has 15 perfect mazes.
        for (const char* id : {"wilson", "aldous-broder"}) {
            std::map<int, int> counts;
            for (int seed = 0; seed < 6000; ++seed) {
                const Maze maze = grownMaze({3, 2}, seed, id);
                int digest = 0;
                forEachCell(maze.size(), [&](Cell cell) { digest = 4 * digest + maze.flags(cell); });
                ++counts[digest];
            }
            QCOMPARE(counts.size(), 15U);
            for (const auto& entry : counts)
                QVERIFY(std::abs(entry.second - 400) < 70);
        }
    }

    void opensTheShareOfDeadEndsAskedFor()
    {
        const Maze field = Maze::field({30, 30});
        const std::int64_t all = oracle::analysis(generated(field, {"prim"}).last).deadEnds;
        QVERIFY(std::abs(oracle::analysis(generated(field, {.algorithm = "prim", .loops = 50}).last).deadEnds -
                         all / 2) <= 2);
        QCOMPARE(oracle::analysis(generated(field, {.algorithm = "prim", .loops = 100}).last).deadEnds, 0);
    }

    void theFarthestEndsAreThoseOfTheLongestPath()
    {
        const Maze maze = generated(Maze::field({7, 6}), {.farthestEnds = true}).last;
        std::int64_t longest = 0;
        forEachCell(maze.size(), [&](Cell cell) {
            Maze from = maze;
            from.setStart(cell);
            for (const auto& reached : oracle::bestScores(from, {}))
                longest = std::max(longest, reached.second.moves);
        });
        QCOMPARE(oracle::bestScore(maze, {})->moves, longest);
    }

    void obstaclesAndTerrainCoverTheirShareAndLeaveAWay()
    {
        for (const char* id : {"obstacles", "terrain"}) {
            const Maze maze = generated(Maze::field({60, 50}), {.algorithm = id, .density = 60}).last;
            int covered = 0;
            forEachCell(maze.size(), [&](Cell cell) { covered += !maze.isFloor(cell) || maze.weight(cell) > 1; });
            QVERIFY(std::abs(covered - 1800) < 180);
            QVERIFY(oracle::bestScore(maze, {}));
        }
    }

    void repairsDoWhatTheySay()
    {
        Random random(3);
        Progress progress;
        for (int round = 0; round < 150; ++round) {
            Maze maze = randomMaze(random, 10, round % 2 ? Everything : ThinWalls | Levels | OtherTilings);
            const std::int64_t loops = oracle::analysis(maze).loops;
            connectEverything(maze, progress);
            QCOMPARE(oracle::analysis(maze).regions, 1);
            QVERIFY(round % 2 || oracle::analysis(maze).loops == loops);
            const auto best = oracle::bestScore(maze, {});
            removeLoops(maze, progress);
            QVERIFY(isPerfect(maze));
            QVERIFY(round % 2 || maze.goals().size() > 1 || oracle::bestScore(maze, {}) == best);
        }
    }

    void everyShapeIsInOnePiece()
    {
        Progress progress;
        for (const ShapeInfo& shape : shapes()) {
            for (const Choice<TilingId>& tiling : choices<TilingId>())
                QVERIFY(
                    isPerfect(generated(shapeMaze(shape, sizeOn(tiling.value, 25, 25, 2), progress)->maze, {}).last));
        }
        const ShapedMaze word = *shapeMaze(Lettering{QStringLiteral("I I I")}.stencil(), {40, 12}, progress);
        QCOMPARE(word.bridges, 2);
        QCOMPARE(oracle::analysis(word.maze).regions, 1);
    }

    void aPictureGivesItsDarkOrOpaquePart()
    {
        Progress progress;
        QImage picture(30, 10, QImage::Format_ARGB32);
        for (const auto& [inside, outside] :
             {std::pair(0xff303030U, 0xff808080U), std::pair(0xffffffffU, 0x00000000U)}) {
            forEachCell(Size{30, 10}, [&, in = inside, out = outside](Cell pixel) {
                picture.setPixel(pixel.x, pixel.y, pixel.x < 20 ? in : out);
            });
            QVERIFY(shapeMaze(stencilOfPicture(picture, false), {3, 1}, progress)->maze == sketch("SG~"));
            VERIFY_REFUSED(shapeMaze(stencilOfPicture(picture, true), {3, 1}, progress), "no room");
        }
    }

    void aWovenMazeIsStillPerfect()
    {
        Progress progress;
        for (const GeneratorInfo& generator : mazeGenerators()) {
            int crossings = 0;
            for (std::uint64_t seed = 0; seed < 8; ++seed) {
                const GeneratorSetup setup{.algorithm = std::string(generator.id), .seed = seed, .weave = 50};
                const Generation generation = generated(Maze::field({13, 11, 1 + int(seed % 2)}), setup);
                QVERIFY(isPerfect(generation.last) && generation.last.isSound());
                QVERIFY(stepsLeadToTheEnd(generation));
                QVERIFY(regenerate(generation.last, setup, progress)->last == generation.last);
                forEachCell(generation.last.size(),
                            [&](Cell cell) { crossings += generation.last.has(cell, Crossing); });
            }
            QVERIFY2(crossings > 20, std::string(generator.id).c_str());
        }
    }

    void aDrawnCrossingIsGrownAround()
    {
        Maze drawing = Maze::field({9, 7});
        QVERIFY(toggleCrossing(drawing, {3, 3}, true) && toggleCrossing(drawing, {6, 2}, false));
        for (const GeneratorInfo& generator : mazeGenerators()) {
            for (std::uint64_t seed = 0; seed < 8; ++seed) {
                const Maze after = generated(drawing, {std::string(generator.id), seed}).last;
                QVERIFY2(after.has({3, 3}, Crossing) && after.has({6, 2}, Crossing) && isPerfect(after),
                         std::string(generator.id).c_str());
            }
        }
    }

    void whatNeedsSquaresDeclinesByName()
    {
        Progress progress;
        const Maze hexagons = Maze::field(sizeOn(TilingId::Hexagon, 5, 5));
        VERIFY_REFUSED(generate(hexagons, {"sidewinder"}, progress), "sidewinder");
        VERIFY_REFUSED(solve(hexagons, {"jps"}, Recording::Never, progress), "needs square cells");
    }
};

MAZEWRIGHT_SUITE(GeneratorTest)
#include "GeneratorTest.moc"
