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
        ways.push_back("if block " + relative(step.x, 0, step.y) + " #$:open positioned " +
                       relative(step.x * pitch, 0, step.y * pitch) + " if block ~ ~-1 ~ #$:cell");
    }
    ways.push_back("if block " + relative(0, levelHeight - 1, 0) + " minecraft:scaffolding positioned " +
                   relative(0, levelHeight, 0));
    ways.push_back("if block ~ ~-1 ~ minecraft:scaffolding positioned " + relative(0, -levelHeight, 0));
    return ways;
}

} // namespace

void addFloodFill(DataPack& pack, Size blocks, int pitch)
{
    const std::string summon = R"(summon minecraft:armor_stand ~ ~ ~ {Tags:["$.stand","$.new"],NoGravity:1b,Small:1b})"
                               "\n";
    pack["data/$/tags/block/open.json"] = R"({"values": ["minecraft:air", "minecraft:scaffolding"]})";
    pack["data/$/tags/block/cell.json"] = R"({"values": ["minecraft:quartz_block", "minecraft:scaffolding"]})";

    function(pack, "reset") = "scoreboard objectives add $ dummy\n"
                              "schedule clear $:internal/tick\n"
                              "schedule clear $:internal/wave\n"
                              "kill @e[tag=$.stand]\n"
                              "function $:internal/prune\n"
                              "function $:internal/free_flood\n"
                              "scoreboard players set #phase $ 0\n"
                              "scoreboard players set #wave $ 0\n";
    function(pack, "run") = "execute if score #phase $ matches 3 run function $:reset\n"
                            "function $:internal/tick\n";
    function(pack, "internal/tick") =
        "execute if score #part $ matches 0.. run return run schedule function $:internal/tick 1t\n"
        "function $:step\n"
        "schedule clear $:internal/wave\n"
        "execute if score #phase $ matches 1..2 run schedule function $:internal/tick 1t\n";
    function(pack, "step") = "execute if score #part $ matches 0.. run return 0\n"
                             "execute if score #phase $ matches 0 run return run function $:internal/begin\n"
                             "execute if score #phase $ matches 1 run return run function $:internal/wave\n"
                             "execute if score #phase $ matches 2 run return run function $:internal/back\n";

    // A stand that was moved may have been left between two cells.
    std::string& snap = function(pack, "internal/snap");
    for (const Direction way : {Nowhere, East, West, South, North, SouthEast, SouthWest, NorthWest, NorthEast}) {
        snap += "execute align xyz positioned ~0.5 ~ ~0.5 positioned " +
                relative(directionSteps[way].x, 0, directionSteps[way].y) +
                " if block ~ ~-1 ~ #$:cell if block ~ ~ ~ #$:open run return run tp @s ~ ~ ~\n";
    }
    // A start that is not loaded says nothing about the path.
    function(pack, "internal/begin") = "function $:internal/prune\n"
                                       "execute unless entity @e[tag=$.start] run return run title @a actionbar \"?\"\n"
                                       "execute as @e[tag=$.end] at @s run function $:internal/snap\n"
                                       "execute at @e[tag=$.start] run function $:internal/hold_flood\n"
                                       "execute at @e[tag=$.start] run " +
                                       summon +
                                       "scoreboard players set #phase $ 1\n"
                                       "function $:internal/settle\n";

    // New stands wait under a tag of their own, so that they do not spread in the tick of their birth. A wave goes on
    // in the next tick if it is too much for the limit on commands, or has to wait for chunks.
    function(pack, "internal/wave") =
        "schedule clear $:internal/wave\n"
        "scoreboard players set #anchored $ 0\n"
        "execute as @e[tag=$.front,limit=500] at @s run function $:internal/advance\n"
        "execute if entity @e[tag=$.front] run return run schedule function $:internal/wave 1t\n"
        "scoreboard players add #wave $ 1\n"
        "function $:internal/settle\n";
    // The flood holds the chunks that it reaches, by one new anchor a tick at most.
    const std::string anchor = "@e[tag=$.flood,distance=.." + std::to_string(anchorReach - pitch) + ']';
    function(pack, "internal/advance") = "execute if score #anchored $ matches 0 unless entity " + anchor +
                                         " run function $:internal/anchor\nexecute if entity " + anchor + ' ' +
                                         ifLoaded({-pitch, pitch}) + "run function $:internal/spread\n";
    function(pack, "internal/anchor") = "scoreboard players set #anchored $ 1\n"
                                        "function $:internal/hold_flood\n";
    std::string& spread = function(pack, "internal/spread") = "tag @s remove $.front\n";
    std::string& choose = function(pack, "internal/choose");
    for (const std::string& way : waysOut(pitch)) {
        spread += "execute " + way + " if block ~ ~ ~ #$:open unless entity @e[tag=$.stand,distance=..0.4] run ";
        spread += summon;
        choose += "execute unless entity @e[tag=$.head] " + way +
                  " as @e[tag=$.stand,distance=..0.4] if score @s $ = #wave $ run tag @s add $.head\n";
    }
    function(pack, "internal/settle") =
        "execute unless entity @e[tag=$.new] run return run function $:internal/no_path\n"
        "scoreboard players operation @e[tag=$.new] $ = #wave $\n"
        "item replace entity @e[tag=$.new] armor.head with minecraft:green_wool\n"
        "tag @e[tag=$.new] add $.front\n"
        "tag @e[tag=$.new] remove $.new\n"
        "function $:internal/prune\n"
        "execute at @e[tag=$.goal] run tag @e[tag=$.front,distance=..0.4] add $.arrived\n"
        "tag @e[tag=$.arrived,limit=1] add $.head\n"
        "execute if entity @e[tag=$.head] run scoreboard players set #phase $ 2\n";
    function(pack, "internal/no_path") = "function $:internal/end\n"
                                         "title @a actionbar \"✗\"\n";

    function(pack, "internal/back") = "tag @e[tag=$.head] add $.path\n"
                                      "execute if score #wave $ matches 0 run return run function $:internal/finish\n"
                                      "scoreboard players remove #wave $ 1\n"
                                      "execute as @e[tag=$.head] at @s run function $:internal/hand_on\n";
    function(pack, "internal/hand_on") = "tag @s remove $.head\n"
                                         "function $:internal/choose\n"
                                         "execute unless entity @e[tag=$.head] run function $:internal/no_path\n";
    function(pack, "internal/finish") = "kill @e[tag=$.stand,tag=!$.path]\n"
                                        "function $:internal/end\n";
    // The stands of a large maze stay loaded, or `reset` could not find them.
    function(pack, "internal/end") = std::string("scoreboard players set #phase $ 3\n") +
                                     (isLarge(blocks) ? "" : "function $:internal/free_flood\n");
}

} // namespace mazewright::minecraft
