// The functions that flood. Two scores drive them: #wave, and #phase, which is 0 before the first wave, 1 while
// flooding, 2 on the way back and 3 at the end. They read the blocks, so they follow any change made in the game.
#include "formats/minecraft/DataPack.h"

namespace mazewright::minecraft {
namespace {

/// For each way out of the cell at hand: the conditions that it is open, leaving the position at the next cell.
std::vector<std::string> waysOut(int pitch)
{
    std::vector<std::string> ways;
    for (const Direction side : sideDirections) {
        const Cell step = directionSteps[side];
        ways.push_back("if block " + relative(step.x, 0, step.y) + " #mazewright:open positioned " +
                       relative(step.x * pitch, 0, step.y * pitch) + " if block ~ ~-1 ~ #mazewright:cell");
    }
    ways.push_back("if block " + relative(0, levelHeight - 1, 0) + " minecraft:scaffolding positioned " +
                   relative(0, levelHeight, 0));
    ways.push_back("if block ~ ~-1 ~ minecraft:scaffolding positioned " + relative(0, -levelHeight, 0));
    return ways;
}

} // namespace

void addFloodFill(DataPack& pack, int pitch)
{
    const std::string summon =
        R"(summon minecraft:armor_stand ~ ~ ~ {Tags:["mw","mw_stand","mw_new"],NoGravity:1b,Small:1b})"
        "\n";
    pack["data/mazewright/tags/block/open.json"] = R"({"values": ["minecraft:air", "minecraft:scaffolding"]})";
    pack["data/mazewright/tags/block/cell.json"] = R"({"values": ["minecraft:quartz_block", "minecraft:scaffolding"]})";

    function(pack, "reset") = "scoreboard objectives add mw_wave dummy\n"
                              "schedule clear mazewright:internal/tick\n"
                              "kill @e[tag=mw_stand]\n"
                              "scoreboard players set #phase mw_wave 0\n"
                              "scoreboard players set #wave mw_wave 0\n";
    function(pack, "run") = "execute if score #phase mw_wave matches 3 run function mazewright:reset\n"
                            "function mazewright:internal/tick\n";
    function(pack, "internal/tick") =
        "function mazewright:step\n"
        "execute if score #phase mw_wave matches 1..2 run schedule function mazewright:internal/tick 1t\n";
    function(pack, "step") =
        "execute if score #phase mw_wave matches 0 run return run function mazewright:internal/begin\n"
        "execute if score #phase mw_wave matches 1 run return run function mazewright:internal/wave\n"
        "execute if score #phase mw_wave matches 2 run return run function mazewright:internal/back\n";
    for (const std::string end : {"start", "goal"})
        function(pack, end + "_here") =
            "function mazewright:reset\ntp @e[tag=mw_" + end + ",sort=nearest,limit=1] ~ ~ ~\n";

    // A stand that was moved may have been left between two cells.
    std::string& snap = function(pack, "internal/snap");
    for (const Direction way : {Nowhere, East, West, South, North, SouthEast, SouthWest, NorthWest, NorthEast}) {
        snap += "execute align xyz positioned ~0.5 ~ ~0.5 positioned " +
                relative(directionSteps[way].x, 0, directionSteps[way].y) +
                " if block ~ ~-1 ~ #mazewright:cell if block ~ ~ ~ #mazewright:open run return run tp @s ~ ~ ~\n";
    }
    function(pack, "internal/begin") = "execute as @e[tag=mw_end] at @s run function mazewright:internal/snap\n"
                                       "execute at @e[tag=mw_start] run " +
                                       summon +
                                       "scoreboard players set #phase mw_wave 1\n"
                                       "function mazewright:internal/settle\n";

    // New stands wait under a tag of their own, so that they do not spread in the tick of their birth. A huge wave
    // takes several ticks, to stay within the limit on commands.
    function(pack, "internal/wave") =
        "execute as @e[tag=mw_front,limit=1000] at @s run function mazewright:internal/spread\n"
        "execute if entity @e[tag=mw_front] run return 0\n"
        "scoreboard players add #wave mw_wave 1\n"
        "function mazewright:internal/settle\n";
    std::string& spread = function(pack, "internal/spread") = "tag @s remove mw_front\n";
    std::string& choose = function(pack, "internal/choose");
    for (const std::string& way : waysOut(pitch)) {
        spread +=
            "execute " + way + " if block ~ ~ ~ #mazewright:open unless entity @e[tag=mw_stand,distance=..0.4] run ";
        spread += summon;
        choose += "execute unless entity @e[tag=mw_head] " + way +
                  " as @e[tag=mw_stand,distance=..0.4] if score @s mw_wave = #wave mw_wave run tag @s add mw_head\n";
    }
    function(pack, "internal/settle") =
        "execute unless entity @e[tag=mw_new] run return run function mazewright:internal/no_path\n"
        "scoreboard players operation @e[tag=mw_new] mw_wave = #wave mw_wave\n"
        "item replace entity @e[tag=mw_new] armor.head with minecraft:green_wool\n"
        "tag @e[tag=mw_new] add mw_front\n"
        "tag @e[tag=mw_new] remove mw_new\n"
        "execute at @e[tag=mw_goal] run tag @e[tag=mw_front,distance=..0.4] add mw_arrived\n"
        "tag @e[tag=mw_arrived,limit=1] add mw_head\n"
        "execute if entity @e[tag=mw_head] run scoreboard players set #phase mw_wave 2\n";
    function(pack, "internal/no_path") = "scoreboard players set #phase mw_wave 3\n"
                                         "title @a actionbar \"✗\"\n";

    function(pack, "internal/back") =
        "tag @e[tag=mw_head] add mw_path\n"
        "execute if score #wave mw_wave matches 0 run return run function mazewright:internal/finish\n"
        "scoreboard players remove #wave mw_wave 1\n"
        "execute as @e[tag=mw_head] at @s run function mazewright:internal/hand_on\n";
    function(pack, "internal/hand_on") =
        "tag @s remove mw_head\n"
        "function mazewright:internal/choose\n"
        "execute unless entity @e[tag=mw_head] run function mazewright:internal/no_path\n";
    function(pack, "internal/finish") = "kill @e[tag=mw_stand,tag=!mw_path]\n"
                                        "scoreboard players set #phase mw_wave 3\n";
}

} // namespace mazewright::minecraft
