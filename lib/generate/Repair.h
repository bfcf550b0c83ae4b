// Changes to what is joined with what: the last passes of every generator, and the editor's repairs.
#pragma once

#include "generate/GeneratorContext.h"

namespace mazewright {

/// What keeps a maze from being perfect, because mending it would remove something that was drawn.
struct Flaws
{
    bool isInParts = false;
    bool hasLoop = false;
};

/// Closes passages within the site and on its edge until none of them lies on a loop, and then joins the parts that are
/// left: by stairs, and by opening grown walls if `mayOpenWalls`. Nothing drawn is touched, and the levels marked in
/// `isFinished` only if no other will do.
Flaws makePerfect(const GeneratorContext& context, bool mayOpenWalls, const std::vector<bool>& isFinished);

/// Digs tunnels under the set-up's share of the straight corridors, and closes as many passages, so that a perfect maze
/// stays so.
void weave(const GeneratorContext& context, const std::vector<bool>& isFinished);
/// Adds some stairs between levels that have none.
void addStairs(const GeneratorContext& context);
/// Opens up the set-up's share of the dead ends, sparing drawn walls, and those that `spared` has if it is given.
void openDeadEnds(const GeneratorContext& context, const Maze* spared);

/// Digs short ways through cells that have no other solid flag than those given, until the floor is one region if walls
/// are disregarded. Returns how many ways it dug.
int bridge(Maze& maze, std::uint8_t diggable, Progress& progress);

/// Opens walls, adds stairs and digs through blocks and mask until every cell can be reached.
void connectEverything(Maze& maze, Progress& progress);
/// Adds walls, keeping a shortest path from the start to each of the first 16 goals.
void removeLoops(Maze& maze, Progress& progress);

} // namespace mazewright
