#include "search/Run.h"
#include "support/Bytes.h"
#include "support/MinecraftWorld.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

constexpr MinecraftWorld::Position playerPosition{-10.3, 64, 7.8};

MinecraftWorld builtWorld(const Maze& maze)
{
    Progress progress;
    MinecraftWorld world(*minecraft::dataPackOf(maze, progress));
    world.call(u"mazewright:build"_s, playerPosition);
    while (world.tick()) {
    }
    return world;
}

/// The wave number of each stand, by its cell.
std::multimap<Cell, std::int64_t> standsOf(const MinecraftWorld& world, const Maze& maze)
{
    const int pitch = maze.flagPlane().usedBits() & wallFlags ? 2 : 1;
    const MinecraftWorld::Position origin = world.tagged(u"mw_origin"_s).front()->position;
    std::multimap<Cell, std::int64_t> stands;
    for (const MinecraftWorld::Entity* stand : world.tagged(u"mw_stand"_s)) {
        const auto along = [&](int axis, int blocks) { return int(stand->position[axis] - origin[axis]) / blocks; };
        stands.emplace(Cell{along(0, pitch), along(2, pitch), along(1, minecraft::levelHeight)},
                       stand->head == u"minecraft:green_wool" ? *stand->score : -1);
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
            const Maze maze = randomMaze(random, 7, round % 3 ? Everything : Blocks | Levels);
            const Run ours = *solve(maze, {"flood-fill"}, Recording::Always, progress);
            const bool isFound = ours.solution.outcome == Outcome::Found;
            MinecraftWorld world = builtWorld(maze);
            for (std::int64_t wave = 0; wave <= (isFound ? ours.solution.moves : ours.trace->steps()); ++wave) {
                world.call(u"mazewright:step"_s);
                std::multimap<Cell, std::int64_t> expected;
                forEachCell(maze.size(), [&](Cell cell) {
                    if (const auto label = ours.trace->label(MainLayer, maze.size().indexOf(cell),
                                                             ours.trace->momentOfTick(ours.trace->tickOfStep(wave))))
                        expected.emplace(cell, label->cost);
                });
                QVERIFY(standsOf(world, maze) == expected);
            }
            QCOMPARE(world.scoreOf(u"#phase"_s), isFound ? 2 : 3);

            world.call(u"mazewright:run"_s);
            for (int ticks = 0; world.tick(); ++ticks)
                QVERIFY(ticks < 1000);
            std::vector<Cell> path(ours.solution.path.size());
            for (const auto& [cell, wave] : isFound ? standsOf(world, maze) : std::multimap<Cell, std::int64_t>())
                path.at(wave) = cell;
            QVERIFY(!isFound || (world.tagged(u"mw_stand"_s).size() == path.size() && oracle::scoreOf(maze, {}, path)));
            world.call(u"mazewright:reset"_s);
            QVERIFY(world.tagged(u"mw_stand"_s).empty());
        }
    }

    void theEndsWearStoneAndGoldAndCanBeMoved()
    {
        const Maze maze = grownMaze({5, 1});
        MinecraftWorld world = builtWorld(maze);
        QCOMPARE(world.tagged(u"mw_start"_s).front()->head, u"minecraft:stone");
        QCOMPARE(world.tagged(u"mw_goal"_s).front()->head, u"minecraft:gold_block");
        MinecraftWorld::Position nearer = world.tagged(u"mw_goal"_s).front()->position;
        nearer[0] -= 2.3;
        world.call(u"mazewright:goal_here"_s, nearer);
        world.call(u"mazewright:run"_s);
        while (world.tick()) {
        }
        QCOMPARE(world.tagged(u"mw_stand"_s).size(), 3U);
    }

    void aLargeMazeIsBuiltWithinTheLimits()
    {
        const Maze maze = grownMaze({130, 60});
        const MinecraftWorld world = builtWorld(maze);
        const auto [x, y, z] = world.tagged(u"mw_origin"_s).front()->position;
        forEachCell(maze.size(), [&, left = int(std::floor(x)), height = int(y), top = int(std::floor(z))](Cell cell) {
            QCOMPARE(world.blockAt({left + 2 * cell.x, height + 1, top + 2 * cell.y + 1}) != u"minecraft:air",
                     maze.hasWall({cell, West}));
        });
        QVERIFY(written({maze}, "minecraft")->startsWith("PK"));
        VERIFY_REFUSED(written({Maze::field({600, 2})}, "minecraft"), "up to 512");
    }
};

MAZEWRIGHT_SUITE(MinecraftTest)
#include "MinecraftTest.moc"
