// The functions that build. A marker entity holds the origin, and each tick builds one tile of one level, which keeps
// every fill and every call far within the game's limits.
#include "formats/minecraft/DataPack.h"

namespace mazewright::minecraft {
namespace {

constexpr int tileSide = 96;
constexpr const char* atOrigin = "execute at @e[tag=mw_origin] ";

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
    fillRuns(commands, tile, where(Block, true), ground, ground + levelHeight - 2, "stone_bricks");
    forEachCell(tile, level, [&](Cell cell) {
        if (pitch == 2 && cell.x % 2 == 1 && cell.y % 2 == 1 && blocks.isFloor(cell))
            commands += "setblock " + relative(cell.x, ground - 1, cell.y) + " minecraft:quartz_block\n";
        if (blocks.isPassage(cell, Down))
            fill(commands, Area::of(cell), ground - levelHeight, ground - 1, "scaffolding[distance=0]");
    });
    return commands;
}

std::string markersOf(const Maze& blocks)
{
    std::string commands;
    const auto summon = [&](Cell cell, const std::string& tag) {
        commands += atOrigin + ("run summon minecraft:armor_stand " + relative(cell.x, cell.z * levelHeight, cell.y)) +
                    R"( {Tags:["mw","mw_end",")" + tag + "\"],NoGravity:1b}\n";
    };
    summon(*blocks.start(), "mw_start");
    for (const Cell goal : blocks.goals())
        summon(goal, "mw_goal");
    return commands + "item replace entity @e[tag=mw_start] armor.head with minecraft:stone\n"
                      "item replace entity @e[tag=mw_goal] armor.head with minecraft:gold_block\n";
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
    const auto forceload = [&](const std::string& verb) {
        // One tile is within sight of the player; more are kept loaded, or nothing could be built or flooded there.
        std::string commands;
        for (const Area tile : tiles.size() > 1 ? tiles : std::vector<Area>()) {
            commands += atOrigin +
                        ("run forceload " + verb + " ~" + std::to_string(tile.left) + " ~" + std::to_string(tile.top) +
                         " ~" + std::to_string(tile.right - 1) + " ~" + std::to_string(tile.bottom - 1) + '\n');
        }
        return commands;
    };

    function(pack, "release") = "function mazewright:reset\n" + forceload("remove") + "kill @e[tag=mw]\n";
    function(pack, "build") =
        "function mazewright:release\n"
        "execute align xyz positioned ~2.5 ~ ~2.5 run summon minecraft:marker ~ ~ ~ {Tags:[\"mw\",\"mw_origin\"]}\n" +
        forceload("add") + "function mazewright:internal/part_0\n";

    const int parts = int(tiles.size()) * size.levels;
    for (int part = 0; part < parts; ++part) {
        progress.report(part, parts);
        const Area tile = tiles[part % tiles.size()];
        const std::string number = std::to_string(part);
        std::string& commands = function(pack, "internal/part_" + number);
        for (const int x : {tile.left, tile.right - 1}) {
            for (const int y : {tile.top, tile.bottom - 1})
                commands +=
                    atOrigin + ("unless loaded " + relative(x, 0, y) +
                                " run return run schedule function mazewright:internal/part_" + number + " 1t\n");
        }
        commands += atOrigin + ("run function mazewright:internal/blocks_" + number + '\n');
        commands += part + 1 < parts
                        ? "schedule function mazewright:internal/part_" + std::to_string(part + 1) + " 1t\n"
                        : markersOf(blocks);
        function(pack, "internal/blocks_" + number) = blocksOf(blocks, tile, part / int(tiles.size()), pitch);
    }
}

} // namespace mazewright::minecraft
