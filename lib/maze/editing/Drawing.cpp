#include "maze/editing/Drawing.h"

#include "maze/BreadthFirstSearch.h"

#include <utility>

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

void openRoom(Maze& maze, Cell cell)
{
    maze.setBlock(cell, false);
    maze.setRoom(cell, true);
    for (const Direction side : sideDirections) {
        if (maze.has(neighbour(cell, side), Room))
            maze.setPassage(cell, side, true);
    }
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
    case Material::Room:
        paint.removes ? maze.setRoom(cell, false) : openRoom(maze, cell);
        break;
    case Material::Mask:
        maze.setMasked(cell, !paint.removes);
        break;
    case Material::Stairs:
        // From the top level they can only lead down.
        for (const Direction way : {Up, Down}) {
            if (paint.removes || (way == Down) == (cell.z + 1 == maze.size().levels))
                maze.setPassage(cell, way, !paint.removes);
        }
        break;
    case Material::Nothing:
        erase(maze, cell);
        break;
    }
}

template <class Place, class Flip>
std::vector<Place> withImages(Place place, Mirror mirror, Flip flip)
{
    std::vector<Place> places{place};
    for (const Mirror axis : {Mirror::Across, Mirror::Down}) {
        for (const Place known : mirror == axis || mirror == Mirror::Both ? places : std::vector<Place>()) {
            if (const Place image = flip(known, axis); std::ranges::count(places, image) == 0)
                places.push_back(image);
        }
    }
    return places;
}

Area flipped(Area area, Size size, Mirror axis)
{
    return axis == Mirror::Across ? area.moved(size.width - area.left - area.right, 0)
                                  : area.moved(0, size.height - area.top - area.bottom);
}

} // namespace

template <>
std::span<const Choice<Mirror>> choices()
{
    static const std::vector<Choice<Mirror>> table{
        {Mirror::None, "none", Phrase("Mirror", "No Mirror")},
        {Mirror::Across, "across", Phrase("Mirror", "Mirror Left and Right")},
        {Mirror::Down, "down", Phrase("Mirror", "Mirror Top and Bottom")},
        {Mirror::Both, "both", Phrase("Mirror", "Mirror Both Ways")},
    };
    return table;
}

bool canPaint(const Maze& maze, Cell cell, const Paint& paint)
{
    const auto isTaken = [&] {
        return !paint.removes && (maze.isMarked(cell) || maze.hasStairs(cell) ||
                                  std::ranges::binary_search(maze.fixtures().pieces, cell, {}, &Piece::cell));
    };
    switch (paint.material) {
    case Material::Block:
        return !maze.has(cell, Masked) && !isTaken();
    case Material::Mask:
        return maze.size().contains(cell) && !isTaken();
    case Material::Terrain:
        return maze.isFloor(cell);
    case Material::Stairs:
        return maze.isFloor(cell) &&
               (paint.removes || maze.isFloor(neighbour(cell, cell.z + 1 < maze.size().levels ? Up : Down)));
    case Material::Room:
    case Material::Nothing:
        break;
    }
    return !maze.has(cell, Masked);
}

void paintArea(Maze& maze, Area area, int level, const Paint& paint, Progress& progress)
{
    for (const Area image : mirrored(area.intersected(maze.size().area()), maze.size(), paint.mirror)) {
        for (int y = image.top; y < image.bottom; ++y) {
            progress.report(y - image.top, image.height());
            forEachCell({image.left, y, image.right, y + 1}, level, [&](Cell cell) { paintCell(maze, cell, paint); });
        }
    }
}

void floodPaint(Maze& maze, Cell first, Area fence, const Paint& paint, Progress& progress)
{
    const Maze before = maze;
    const Size size = maze.size();
    const auto kindOf = [&](Cell cell) {
        return std::tuple(before.flags(cell) & (solidFlags | Room), before.weight(cell), fence.contains(cell));
    };
    std::vector<bool> isSeen(size.width * size.height);
    BreadthFirstSearch<Cell> search(progress, std::ssize(isSeen));
    const auto reach = [&](Cell cell) {
        if (size.contains(cell) && !isSeen[cell.y * size.width + cell.x] && kindOf(cell) == kindOf(first)) {
            isSeen[cell.y * size.width + cell.x] = true;
            search.enqueue(cell);
        }
    };
    for (const Area image : mirrored(Area::of(first), size, paint.mirror))
        reach({image.left, image.top, first.z});
    search.run([&](Cell cell) {
        paintCell(maze, cell, paint);
        // Not passages: rock and mask can be filled too.
        for (const Direction side : sideDirections) {
            if (!before.hasWall(Edge::of(cell, side)))
                reach(neighbour(cell, side));
        }
    });
}

std::vector<Area> mirrored(Area area, Size size, Mirror mirror)
{
    return withImages(area, mirror, [size](Area known, Mirror axis) { return flipped(known, size, axis); });
}

std::vector<Edge> mirrored(Edge edge, Size size, Mirror mirror)
{
    return withImages(edge, mirror, [size](Edge known, Mirror axis) {
        const Area line = flipped({known.cell.x, known.cell.y, known.farPost().x, known.farPost().y}, size, axis);
        return Edge{{line.left, line.top, known.cell.z}, known.side};
    });
}

std::vector<Edge> edgesAround(Area area, int level)
{
    std::vector<Edge> edges;
    for (int x = area.left; x < area.right; ++x)
        edges.insert(edges.end(), {{{x, area.top, level}, North}, {{x, area.bottom, level}, North}});
    for (int y = area.top; y < area.bottom; ++y)
        edges.insert(edges.end(), {{{area.left, y, level}, West}, {{area.right, y, level}, West}});
    return edges;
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
