// A Minecraft data pack that builds a maze and floods it with armour stands.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"

#include <QString>

#include <map>
#include <string>

namespace mazewright::minecraft {

/// The text of each file, by its path in the pack.
using DataPack = std::map<std::string, std::string>;

/// Blocks from the floor of one level to that of the next.
constexpr int levelHeight = 4;

/// Blocks from an anchor to the edge of what it keeps loaded.
constexpr int anchorReach = 16;

/// `name` is that of the pack's file. It gives the namespace, which lets several mazes share a world.
Result<DataPack> dataPackOf(const Maze& maze, const QString& name, Progress& progress);

// The parts, which write `$` for the namespace. `pitch` is the number of blocks from one cell to the next.
void addAnchors(DataPack& pack);
void addBuilder(DataPack& pack, const Maze& blocks, int pitch, Progress& progress);
void addFloodFill(DataPack& pack, Size blocks, int pitch);

/// Whether some of the maze may be too far from a player in it to be loaded.
inline bool isLarge(Size blocks)
{
    return std::max(blocks.width, blocks.height) > 96;
}

inline std::string& function(DataPack& pack, const std::string& name)
{
    return pack["data/$/function/" + name + ".mcfunction"];
}

/// The command that adds or removes the chunks within an anchor's reach.
std::string forceload(const std::string& verb);
/// Conditions for `execute`, at each pair of these offsets.
std::string ifLoaded(std::initializer_list<int> offsets);

/// "~1 ~0 ~-2"; the maze's y is the game's z.
inline std::string relative(int x, int height, int y)
{
    return '~' + std::to_string(x) + " ~" + std::to_string(height) + " ~" + std::to_string(y);
}

} // namespace mazewright::minecraft
