// The functions that keep chunks loaded. An anchor is a marker entity that stands for the 3 x 3 forced chunks around
// it, so whatever was forced can be found and freed again.
#include "formats/minecraft/DataPack.h"

namespace mazewright::minecraft {

std::string forceload(const std::string& verb)
{
    const std::string reach = std::to_string(anchorReach);
    return "forceload " + verb + " ~-" + reach + " ~-" + reach + " ~" + reach + " ~" + reach + '\n';
}

std::string ifLoaded(std::initializer_list<int> offsets)
{
    std::string conditions;
    for (const int x : offsets) {
        for (const int y : offsets)
            conditions += "if loaded " + relative(x, 0, y) + ' ';
    }
    return conditions;
}

void addAnchors(DataPack& pack)
{
    for (const std::string purpose : {"origin", "site", "ends", "flood"}) {
        const std::string anchors = "@e[tag=$." + purpose + ']';
        function(pack, "internal/hold_" + purpose) =
            forceload("add") + R"(summon minecraft:marker ~ ~ ~ {Tags:["mazewright.anchor","$.)" + purpose + "\"]}\n";
        // The game does not count who wants a chunk, so the remaining anchors of all mazes force theirs again.
        std::string& commands = function(pack, "internal/free_" + purpose);
        commands += "execute unless entity " + anchors + " run return 0\n";
        commands += "execute at " + anchors + " run " + forceload("remove");
        commands += "kill " + anchors + '\n';
        commands += "execute at @e[tag=mazewright.anchor] run " + forceload("add");
    }
}

} // namespace mazewright::minecraft
