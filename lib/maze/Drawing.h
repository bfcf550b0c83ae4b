// What the brushes of an editor do to cells.
#pragma once

#include "maze/Maze.h"

namespace mazewright {

enum class Material { Block, Terrain, Nothing };

struct Paint
{
    Material material = Material::Block;
    bool removes = false;
    int weight = 1;
};

/// Whether paintCell() would heed the cell. Nothing solid goes over a marker.
bool canPaint(const Maze& maze, Cell cell, const Paint& paint);
void paintCell(Maze& maze, Cell cell, const Paint& paint);

/// From one cell to the other by side moves, so that a line of blocks has no diagonal gaps.
std::vector<Cell> cellsOnLine(Cell from, Cell to);

} // namespace mazewright
