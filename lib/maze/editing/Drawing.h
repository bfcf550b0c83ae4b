// What the brushes of an editor do to cells, and the figures that they draw.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"

namespace mazewright {

enum class Material { Block, Terrain, Room, Mask, Stairs, Nothing };

enum class Mirror { None, Across, Down, Both };
template <>
std::span<const Choice<Mirror>> choices();

struct Paint
{
    Material material = Material::Block;
    bool removes = false;
    int weight = 1;
    Mirror mirror = Mirror::None;
};

/// Whether the paint would take on the cell. Nothing solid goes over a marker, a piece or stairs.
bool canPaint(const Maze& maze, Cell cell, const Paint& paint);
/// Paints the area and its mirror images.
void paintArea(Maze& maze, Area area, int level, const Paint& paint, Progress& progress);
/// Paints all cells like `first` that no wall or other kind of cell parts from it. The paint does not cross the edge of
/// `fence`.
void floodPaint(Maze& maze, Cell first, Area fence, const Paint& paint, Progress& progress);

/// The area or edge itself, and then its images; those that coincide are listed once.
std::vector<Area> mirrored(Area area, Size size, Mirror mirror);
std::vector<Edge> mirrored(Edge edge, Size size, Mirror mirror);

/// From one cell to the other by side moves, so that a line of blocks has no diagonal gaps.
std::vector<Cell> cellsOnLine(Cell from, Cell to);
/// An area without width or height gives a line.
std::vector<Edge> edgesAround(Area area, int level);

} // namespace mazewright
