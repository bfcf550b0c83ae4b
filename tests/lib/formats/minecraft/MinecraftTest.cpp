#include "formats/Files.h"
#include "formats/text/Symbols.h"
#include "search/Run.h"
#include "support/Bytes.h"
#include "support/MinecraftWorld.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

constexpr MinecraftWorld::Position playerPosition{-10.3, 64, 7.8};

/// The block at the maze's north-west corner.
constexpr MinecraftWorld::BlockPosition origin{-9, 64, 9};

minecraft::DataPack packOf(const Maze& maze, const QString& name = u"a"_s)
{
    Progress progress;
    return *minecraft::dataPackOf(maze, name, progress);
}

QString namespaceOf(const minecraft::DataPack& pack)
{
    return QString::fromStdString(pack.begin()->first).section(u'/', 1, 1);
}

/// Calls the function, and waits for all that follows from it.
void complete(MinecraftWorld& world, const QString& function)
{
    world.call(function);
    for (int ticks = 0; world.tick(); ++ticks) {
        if (ticks > 5000)
            throw std::runtime_error("no end to " + function.toStdString());
    }
}

MinecraftWorld worldWith(const Maze& maze)
{
    MinecraftWorld world;
    world.install(packOf(maze));
    world.movePlayer(playerPosition);
    return world;
}

MinecraftWorld builtWorld(const Maze& maze)
{
    MinecraftWorld world = worldWith(maze);
    complete(world, u"mazewright_a:build"_s);
    return world;
}

/// The wave number of each stand, by its cell.
std::multimap<Cell, std::int64_t> standsOf(const MinecraftWorld& world, const Maze& maze)
{
    const int pitch = maze.flagPlane().usedBits() & wallFlags ? 2 : 1;
    std::multimap<Cell, std::int64_t> stands;
    for (const MinecraftWorld::Entity* stand : world.tagged(u"mazewright_a.stand"_s)) {
        const auto along = [&](int axis, int blocks) { return int(stand->position[axis] - origin[axis]) / blocks; };
        stands.emplace(Cell{along(0, pitch), along(2, pitch), along(1, minecraft::levelHeight)},
                       stand->head == u"minecraft:green_wool" ? stand->scores.at(u"mazewright_a"_s) : -1);
    }
    return stands;
}

} // namespace

class MinecraftTest : public QObject
{
    Q_OBJECT

private slots:
    void floodsWaveByWaveAsWeDoAndLeavesOnePath()
    {
        Random random(1);
        Progress progress;
        for (int round = 0; round < 60; ++round) {
            const Maze maze = randomMaze(random, 7, round % 3 ? plainGrid : Blocks | Levels);
            const Run ours = *solve(maze, {"flood-fill"}, Recording::Always, progress);
            const bool isFound = ours.solution.outcome == Outcome::Found;
            MinecraftWorld world = builtWorld(maze);
            for (std::int64_t wave = 0; wave <= (isFound ? ours.solution.moves : ours.trace->steps()); ++wave) {
                complete(world, u"mazewright_a:step"_s);
                std::multimap<Cell, std::int64_t> expected;
                forEachCell(maze.size(), [&](Cell cell) {
                    if (const auto label = ours.trace->label(MainLayer, maze.size().indexOf(cell),
                                                             ours.trace->momentOfTick(ours.trace->tickOfStep(wave))))
                        expected.emplace(cell, label->cost);
                });
                QVERIFY(standsOf(world, maze) == expected);
            }
            QCOMPARE(world.scoreOf(u"#phase"_s, u"mazewright_a"_s), isFound ? 2 : 3);

            complete(world, u"mazewright_a:run"_s);
            QCOMPARE(world.forcedChunks(), 0);
            std::vector<Cell> path(ours.solution.path.size());
            for (const auto& [cell, wave] : isFound ? standsOf(world, maze) : std::multimap<Cell, std::int64_t>())
                path.at(wave) = cell;
            QVERIFY(!isFound ||
                    (world.tagged(u"mazewright_a.stand"_s).size() == path.size() && oracle::scoreOf(maze, {}, path)));
            world.call(u"mazewright_a:reset"_s);
            QVERIFY(world.tagged(u"mazewright_a.stand"_s).empty());
        }
    }

    void theEndsWearStoneAndGoldAndCanBeMoved()
    {
        const Maze maze = grownMaze({5, 1});
        MinecraftWorld world = builtWorld(maze);
        QCOMPARE(world.tagged(u"mazewright_a.start"_s).front()->head, u"minecraft:stone");
        QCOMPARE(world.tagged(u"mazewright_a.goal"_s).front()->head, u"minecraft:gold_block");
        MinecraftWorld::Position nearer = world.tagged(u"mazewright_a.goal"_s).front()->position;
        nearer[0] -= 2.3;
        world.movePlayer(nearer);
        world.call(u"mazewright_a:goal_here"_s);
        complete(world, u"mazewright_a:run"_s);
        QCOMPARE(world.tagged(u"mazewright_a.stand"_s).size(), 3U);
    }

    void aLargeMazeIsBuiltWithinTheLimits()
    {
        const Maze maze = grownMaze({130, 60});
        const MinecraftWorld world = builtWorld(maze);
        forEachCell(maze.size(), [&](Cell cell) {
            QCOMPARE(world.blockAt({origin[0] + 2 * cell.x, origin[1] + 1, origin[2] + 2 * cell.y + 1}) !=
                         u"minecraft:air",
                     maze.hasWall({cell, West}));
        });
        // Around the origin and the start, the site, and the goal.
        QVERIFY(world.mostForcedChunks() <= 36);
        QVERIFY(world.mostLoadsInATick() <= 9);
        QCOMPARE(world.forcedChunks(), 18);
        QVERIFY(written({maze}, "minecraft")->startsWith("PK"));
        VERIFY_REFUSED(written({Maze::field({600, 2})}, "minecraft"), "up to 512");
    }

    void theFloodLoadsChunksAsItReachesThem()
    {
        const Maze maze = Maze::field({200, 2});
        MinecraftWorld world = worldWith(maze);
        world.call(u"mazewright_a:build"_s);
        world.movePlayer({-500, 64, 0});
        complete(world, u"mazewright_a:run"_s); // It waits for the build.
        QCOMPARE(world.tagged(u"mazewright_a.stand"_s).size(), 201U);
        QVERIFY(world.mostLoadsInATick() <= 9);
        complete(world, u"mazewright_a:reset"_s);
        QVERIFY(world.tagged(u"mazewright_a.stand"_s).empty());
        QCOMPARE(world.forcedChunks(), 18);
    }

    void releaseFreesTheChunksAndLeavesTheEnds()
    {
        MinecraftWorld world = builtWorld(Maze::field({150, 1}));
        complete(world, u"mazewright_a:run"_s);
        complete(world, u"mazewright_a:release"_s);
        QCOMPARE(world.forcedChunks(), 0);
        QCOMPARE(world.tagged(u"mazewright_a.end"_s).size(), 2U);

        world.movePlayer({-500, 64, 0});
        complete(world, u"mazewright_a:run"_s);
        QCOMPARE(world.scoreOf(u"#phase"_s, u"mazewright_a"_s), 0); // Not "no path": the start is out of sight.
        world.movePlayer(playerPosition);
        complete(world, u"mazewright_a:run"_s);
        QCOMPARE(world.tagged(u"mazewright_a.stand"_s).size(), 150U);
    }

    void aBuildCanBeStoppedOrBegunAgainAtAnyTick()
    {
        for (int ticks = 0; ticks < 20; ++ticks) {
            for (const bool buildsAgain : {false, true}) {
                MinecraftWorld world = worldWith(Maze::field({150, 1}));
                world.call(u"mazewright_a:build"_s);
                for (int tick = 0; tick < ticks; ++tick)
                    world.tick();
                if (buildsAgain) {
                    complete(world, u"mazewright_a:build"_s);
                    QCOMPARE(world.tagged(u"mazewright_a.end"_s).size(), 2U);
                }
                complete(world, u"mazewright_a:release"_s);
                QCOMPARE(world.forcedChunks(), 0);
                QVERIFY(world.tagged(u"mazewright.anchor"_s).empty());
            }
        }
    }

    void theEndsOfAnEarlierBuildDoNotCount()
    {
        MinecraftWorld world = builtWorld(Maze::field({150, 1}));
        complete(world, u"mazewright_a:release"_s);
        world.movePlayer({-510.3, 64, 7.8});
        complete(world, u"mazewright_a:build"_s);
        world.movePlayer(playerPosition);
        complete(world, u"mazewright_a:run"_s);
        QCOMPARE(world.tagged(u"mazewright_a.start"_s).size(), 1U);
        QCOMPARE(world.tagged(u"mazewright_a.stand"_s).size(), 150U);
    }

    void everyFloorUnderAnotherLevelIsLit()
    {
        Random random(2);
        int lit = 0;
        for (int round = 0; round < 20; ++round) {
            Progress progress;
            const Maze maze = randomMaze(random, 7, plainGrid);
            const Maze blocks = *asBlocks(maze, progress);
            const MinecraftWorld world = builtWorld(maze);
            forEachCell(blocks.size(), [&](Cell cell) {
                // A stairwell has its light from the cells around it.
                if (!blocks.isFloor(cell) || blocks.isPassage(cell, Up))
                    return;
                const bool isCovered = cell.z + 1 < blocks.size().levels;
                const int height = origin[1] + cell.z * minecraft::levelHeight + 2;
                QCOMPARE(world.blockAt({origin[0] + cell.x, height, origin[2] + cell.y}),
                         isCovered ? u"minecraft:light"_s : u"minecraft:air"_s);
                lit += isCovered;
            });
        }
        QVERIFY(lit > 0);
    }

    void twoMazesShareAWorld()
    {
        MinecraftWorld world = builtWorld(Maze::field({150, 1}));
        world.install(packOf(Maze::field({120, 1}), u"b"_s));
        world.movePlayer({-10.3, 64, 10.8});
        complete(world, u"mazewright_b:build"_s);
        world.call(u"mazewright_a:run"_s);
        complete(world, u"mazewright_b:run"_s);
        QCOMPARE(world.tagged(u"mazewright_a.stand"_s).size(), 150U);
        QCOMPARE(world.tagged(u"mazewright_b.stand"_s).size(), 120U);

        // They have chunks in common, which the first still needs.
        world.movePlayer({-500, 64, 0});
        complete(world, u"mazewright_b:release"_s);
        QCOMPARE(world.tagged(u"mazewright_a.stand"_s).size(), 150U);
        complete(world, u"mazewright_a:release"_s);
        QVERIFY(world.tagged(u"mazewright_a.stand"_s).empty());
        QCOMPARE(world.forcedChunks(), 0);
    }

    void theFileNamesTheNamespace()
    {
        const Maze maze = grownMaze({3, 3});
        QCOMPARE(namespaceOf(packOf(maze, u"My Castle-2"_s)), u"mazewright_my_castle-2");
        QSet<QString> spaces{namespaceOf(packOf(grownMaze({4, 3}), {}))};
        for (const QString& name : {u""_s, u"מבוך"_s, u"טירה"_s, u"tür"_s, u"tr"_s, u"t.r"_s, u"$\"\n"_s})
            spaces << namespaceOf(packOf(maze, name));
        QCOMPARE(spaces.size(), 8);
        for (const QString& space : spaces)
            QVERIFY2(space.contains(QRegularExpression(u"^mazewright_[a-z0-9_]+$"_s)), qPrintable(space));

        Progress progress;
        VERIFY_OK(exportFile(u"Tower.zip"_s, minecraftFormat(), {{maze}, {}, progress}));
        QVERIFY(readFile(u"Tower.zip"_s)->contains("data/mazewright_tower/function/build.mcfunction"));
    }

    void thePackIsForEveryFormatFrom48To121()
    {
        const QJsonValue meta =
            QJsonDocument::fromJson(QByteArray::fromStdString(packOf(grownMaze({3, 3})).at("pack.mcmeta")))[u"pack"];
        QCOMPARE(meta[u"min_format"].toInt(), 48);
        QCOMPARE(meta[u"max_format"].toInt(), 121);
        QCOMPARE(meta[u"supported_formats"].toArray(), (QJsonArray{48, 121}));
        QVERIFY(meta[u"description"].toString().endsWith(u"/function mazewright_a:build"));
    }
};

MAZEWRIGHT_SUITE(MinecraftTest)
#include "MinecraftTest.moc"
