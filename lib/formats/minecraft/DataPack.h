// A Minecraft data pack that builds a maze and floods it with armour stands.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"

#include <map>
#include <string>

namespace mazewright::minecraft {

/// The text of each file, by its path in the pack.
using DataPack = std::map<std::string, std::string>;

/// Blocks from the floor of one level to that of the next.
constexpr int levelHeight = 4;

Result<DataPack> dataPackOf(const Maze& maze, Progress& progress);

// The two halves. `pitch` is the number of blocks from one cell to the next.
void addBuilder(DataPack& pack, const Maze& blocks, int pitch, Progress& progress);
void addFloodFill(DataPack& pack, int pitch);

inline std::string& function(DataPack& pack, const std::string& name)
{
    return pack["data/mazewright/function/" + name + ".mcfunction"];
}

/// "~1 ~0 ~-2"; the maze's y is the game's z.
inline std::string relative(int x, int height, int y)
{
    return '~' + std::to_string(x) + " ~" + std::to_string(height) + " ~" + std::to_string(y);
}

} // namespace mazewright::minecraft
