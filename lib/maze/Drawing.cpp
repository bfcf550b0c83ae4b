#include "maze/Drawing.h"

namespace mazewright {
namespace {

void erase(Maze& maze, Cell cell)
{
    maze.setBlock(cell, false);
    maze.setWeight(cell, 1);
    maze.setRoom(cell, false);
    maze.setStairs(cell, false);
    maze.setStairs(neighbour(cell, Down), false);
    for (const Choice<PieceKind>& kind : choices<PieceKind>())
        maze.setPiece({cell, kind.value}, false);
    for (const Direction side : sideDirections) {
        if (const Edge edge = Edge::of(cell, side); !maze.isOutline(edge))
            maze.setWall(edge, false);
    }
}

} // namespace

bool canPaint(const Maze& maze, Cell cell, const Paint& paint)
{
    switch (paint.material) {
    case Material::Block:
        return !maze.has(cell, Masked) && (paint.removes || !maze.isMarked(cell));
    case Material::Terrain:
        return maze.isFloor(cell);
    case Material::Nothing:
        break;
    }
    return !maze.has(cell, Masked);
}

void paintCell(Maze& maze, Cell cell, const Paint& paint)
{
    if (!canPaint(maze, cell, paint))
        return;
    switch (paint.material) {
    case Material::Block:
        maze.setBlock(cell, !paint.removes);
        break;
    case Material::Terrain:
        maze.setWeight(cell, paint.removes ? 1 : paint.weight);
        break;
    case Material::Nothing:
        erase(maze, cell);
        break;
    }
}

std::vector<Cell> cellsOnLine(Cell from, Cell to)
{
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    std::vector<Cell> cells{from};
    for (std::int64_t x = 0, y = 0; x < across || y < down;) {
        const bool sideways = (2 * x + 1) * down < (2 * y + 1) * across;
        ++(sideways ? x : y);
        cells.push_back(
            neighbour(cells.back(), sideways ? (to.x > from.x ? East : West) : (to.y > from.y ? South : North)));
    }
    return cells;
}

} // namespace mazewright
