// Takes things out of a maze by their kind and their origin.
#pragma once

#include "maze/Maze.h"

namespace mazewright {

/// What a generator makes. Stairs go with the walls.
enum class Product { Walls, Blocks, Terrain };

/// Leaves all that was drawn.
void clearGrown(Maze& maze, Product product, Site site);
/// Every inner wall, whoever made it.
void clearWalls(Maze& maze);
/// Leaves an empty field with the start and the goals.
void clearAllButMarkers(Maze& maze);

bool hasWallsOfUnknownOrigin(const Maze& maze);
bool hasGrownWalls(const Maze& maze, Site site);
/// Gives all walls of one origin another, within the site if there is one.
void reassignWalls(Maze& maze, Origin from, Origin to, std::optional<Site> site = {});

} // namespace mazewright
