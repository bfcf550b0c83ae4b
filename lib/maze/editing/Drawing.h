// What the brushes of an editor do to cells, and the figures that they draw.
#pragma once

#include "base/Progress.h"
#include "maze/Maze.h"
#include "maze/tilings/Curve.h"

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

/// Lays a bridge over the cell, with a tunnel under it, or takes one away. Returns false if there is no room for one.
bool toggleCrossing(Maze& maze, Cell cell, bool runsAcross);

/// The reflection of a maze onto itself, as nearly about its middle as its tiling allows.
Isometry reflectionOf(Size size, Mirror axis);
/// The area or edge itself, and then its images; those that coincide are listed once. Off squares, an image of several
/// cells comes cell by cell.
std::vector<Area> mirrored(Area area, Size size, Mirror mirror);
std::vector<Edge> mirrored(Edge edge, Size size, Mirror mirror);

/// From one cell to the other by side moves, so that a line of blocks has no diagonal gaps.
std::vector<Cell> cellsOnLine(Size size, Cell from, Cell to);
/// The cells of a round brush that is so many cells wide.
std::vector<Cell> cellsAround(Size size, Cell middle, int width);
/// Among squares. An area without width or height gives a line.
std::vector<Edge> edgesAround(Area area, int level);

} // namespace mazewright
