// The functions that build. A marker entity holds the origin, and each tick builds one tile of one level, which keeps
// every fill and every call far within the game's limits. Only that tile, the site, is loaded for it. The score #part
// says which part is due, or is -1, and #build counts the builds.
#include "formats/minecraft/DataPack.h"

namespace mazewright::minecraft {
namespace {

constexpr int tileSide = 2 * anchorReach + 1;

void fill(std::string& commands, Area area, int bottom, int top, const std::string& block)
{
    commands += "fill " + relative(area.left, bottom, area.top) + ' ' + relative(area.right - 1, top, area.bottom - 1) +
                " minecraft:" + block + '\n';
}

/// Fills each straight run of cells that match, along a row or, for one of a single cell, down its column.
template <class Matches>
void fillRuns(std::string& commands, Area tile, Matches matches, int bottom, int top, const std::string& block)
{
    std::vector<bool> isDone(tile.cellCount());
    const auto indexOf = [&](Cell cell) { return (cell.y - tile.top) * tile.width() + cell.x - tile.left; };
    const auto isDue = [&](Cell cell) { return tile.contains(cell) && !isDone[indexOf(cell)] && matches(cell); };
    forEachCell(tile, 0, [&](Cell first) {
        const Direction way = isDue(neighbour(first, East)) ? East : South;
        Area run;
        for (Cell cell = first; isDue(cell); cell = neighbour(cell, way)) {
            isDone[indexOf(cell)] = true;
            run = run.united(Area::of(cell));
        }
        if (!run.isEmpty())
            fill(commands, run, bottom, top, block);
    });
}

std::string blocksOf(const Maze& blocks, Area tile, int level, int pitch)
{
    const int ground = level * levelHeight;
    const auto where = [&](CellFlag flag, bool is) {
        return [&blocks, level, flag, is](Cell cell) { return blocks.has({cell.x, cell.y, level}, flag) == is; };
    };
    std::string commands;
    fill(commands, tile, ground, ground + levelHeight - 2, "air");
    // The flood tells cells from what lies between them, and from the world outside, by their floor.
    fillRuns(commands, tile, where(Masked, false), ground - 1, ground - 1,
             pitch == 1 ? "quartz_block" : "smooth_stone");
    // The level above shuts out the sky. Light blocks are unseen, and the walls replace those in their way.
    if (const int top = ground + levelHeight - 2; level + 1 < blocks.size().levels)
        fillRuns(commands, tile, where(Masked, false), top, top, "light[level=15]");
    fillRuns(commands, tile, where(Block, true), ground, ground + levelHeight - 2, "stone_bricks");
    forEachCell(tile, level, [&](Cell cell) {
        if (pitch == 2 && cell.x % 2 == 1 && cell.y % 2 == 1 && blocks.isFloor(cell))
            commands += "setblock " + relative(cell.x, ground - 1, cell.y) + " minecraft:quartz_block\n";
        if (blocks.isPassage(cell, Down))
            fill(commands, Area::of(cell), ground - levelHeight, ground - 1, "scaffolding[distance=0]");
    });
    return commands;
}

std::string endsOf(const Maze& blocks, Area tile, int level)
{
    std::string commands;
    const auto put = [&](Cell cell, const std::string& end) {
        if (cell.z == level && tile.contains(cell)) {
            commands += "execute positioned " + relative(cell.x, level * levelHeight, cell.y) +
                        " run function $:internal/put_" + end + '\n';
        }
    };
    put(*blocks.start(), "start");
    for (const Cell goal : blocks.goals())
        put(goal, "goal");
    return commands;
}

void addEnds(DataPack& pack, Size size)
{
    for (const std::string end : {"start", "goal"}) {
        std::string& put = function(pack, "internal/put_" + end);
        put += R"(summon minecraft:armor_stand ~ ~ ~ {Tags:["$.end","$.)" + end + "\"],NoGravity:1b}\n";
        put += "item replace entity @e[tag=$." + end + ",distance=..0.4] armor.head with minecraft:";
        put += end == "start" ? "stone\n" : "gold_block\n";
        put += "scoreboard players operation @e[tag=$.end,distance=..0.4] $ = #build $\n"
               "function $:internal/keep_end\n";
        function(pack, end + "_here") =
            "function $:reset\ntp @e[tag=$." + end + ",sort=nearest,limit=1] ~ ~ ~\nfunction $:internal/keep_end\n";
    }
    // Commands find only the entities in loaded chunks.
    function(pack, "internal/keep_end") =
        isLarge(size) ? "execute unless entity @e[tag=$.ends,distance=..15] run function $:internal/hold_ends\n"
                      : "return 0\n";
    // So the ends of an earlier build may turn up at any time.
    function(pack, "internal/prune") = "execute as @e[tag=$.end] unless score @s $ = #build $ run kill @s\n";
}

void addBuildAndRelease(DataPack& pack)
{
    // An anchor whose chunk is still loading cannot be found yet, hence the second sweep.
    function(pack, "release") = "function $:reset\n"
                                "function $:internal/stop_building\n"
                                "function $:internal/free_ends\n"
                                "schedule function $:internal/sweep 100t\n";
    function(pack, "internal/sweep") = "execute if score #part $ matches -1 run function $:internal/free_site\n";
    function(pack, "internal/stop_building") = "scoreboard players set #part $ -1\n"
                                               "function $:internal/free_site\n"
                                               "function $:internal/free_origin\n";
    function(pack, "build") = "function $:reset\n"
                              "kill @e[tag=$.end]\n"
                              "function $:internal/stop_building\n"
                              "function $:internal/free_ends\n"
                              "scoreboard players add #build $ 1\n"
                              "execute align xyz positioned ~2.5 ~ ~2.5 run function $:internal/hold_origin\n"
                              "function $:internal/prepare_0\n";
    // Forced again while waiting, as another pack may have freed a chunk.
    function(pack, "internal/check_site") = forceload("add") + "execute " + ifLoaded({-anchorReach, 0, anchorReach}) +
                                            "run scoreboard players set #ready $ 1\n";
}

void addPart(DataPack& pack, int part, int parts, Area tile, bool isNewSite)
{
    const std::string number = std::to_string(part);
    const std::string atSite = "execute at @e[tag=$.origin] positioned " +
                               relative(tile.left + anchorReach, 0, tile.top + anchorReach) + " run function ";
    const std::string nextTick = "schedule function $:internal/part_" + number + " 1t\n";
    function(pack, "internal/prepare_" + number) =
        "scoreboard players set #part $ " + number + '\n' +
        (isNewSite ? "function $:internal/free_site\n" + atSite + "$:internal/hold_site\n" : "") + nextTick;

    std::string& commands = function(pack, "internal/part_" + number);
    commands += "execute unless score #part $ matches " + number + " run return 0\n";
    commands += "scoreboard players set #ready $ 0\n" + atSite + "$:internal/check_site\n";
    commands += "execute if score #ready $ matches 0 run return run " + nextTick;
    commands += "function $:internal/prune\n";
    commands += "execute at @e[tag=$.origin] run function $:internal/blocks_" + number + '\n';
    commands += "title @a actionbar \"" + std::to_string(100 * (part + 1) / parts) + "%\"\n";
    commands += part + 1 < parts ? "function $:internal/prepare_" + std::to_string(part + 1) + '\n'
                                 : "function $:internal/stop_building\n";
}

} // namespace

void addBuilder(DataPack& pack, const Maze& blocks, int pitch, Progress& progress)
{
    const Size size = blocks.size();
    std::vector<Area> tiles;
    for (int top = 0; top < size.height; top += tileSide) {
        for (int left = 0; left < size.width; left += tileSide)
            tiles.push_back(size.area().intersected({left, top, left + tileSide, top + tileSide}));
    }
    addBuildAndRelease(pack);
    addEnds(pack, size);
    const int parts = int(tiles.size()) * size.levels;
    for (int part = 0; part < parts; ++part) {
        progress.report(part, parts);
        const Area tile = tiles[part / size.levels];
        const int level = part % size.levels;
        addPart(pack, part, parts, tile, level == 0);
        function(pack, "internal/blocks_" + std::to_string(part)) =
            blocksOf(blocks, tile, level, pitch) + endsOf(blocks, tile, level);
    }
}

} // namespace mazewright::minecraft
