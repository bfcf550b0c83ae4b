#include "maze/editing/Drawing.h"

#include "maze/BreadthFirstSearch.h"
#include "maze/editing/Carrying.h"
#include "maze/tilings/CellRuns.h"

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
    for (const Direction side : maze.size().sidesOf(cell)) {
        if (const Edge edge = maze.size().edgeOf(cell, side); !maze.isOutline(edge))
            maze.setWall(edge, false);
    }
}

void openRoom(Maze& maze, Cell cell)
{
    maze.setBlock(cell, false);
    maze.setRoom(cell, true);
    for (const Direction side : maze.size().sidesOf(cell)) {
        if (maze.has(maze.size().neighbour(cell, side), Room))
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

/// Of the neighbours that are nearer to the end, always the one that is nearest to the line.
std::vector<Cell> tilesOnLine(Size size, Cell from, Cell to)
{
    const Curve line{size.centreOf(from), size.centreOf(to)};
    std::vector<Cell> cells{from};
    while (cells.back().x != to.x || cells.back().y != to.y) {
        const Cell here = cells.back();
        const auto rank = [&](Direction side) {
            const Point centre = size.centreOf(size.neighbour(here, side));
            const bool isNoNearer = distance(centre, line.to) >= distance(size.centreOf(here), line.to) - 1e-9;
            return std::tuple(centre != line.to, isNoNearer, distance(centre, line.nearestTo(centre)));
        };
        const Direction side = std::ranges::min(size.sidesOf(here), {}, rank);
        if (std::get<1>(rank(side)))
            break;
        cells.push_back(size.neighbour(here, side));
    }
    return cells;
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
        return maze.size().hasCell(cell) && !isTaken();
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
        for (const Direction side : size.sidesOf(cell)) {
            if (!before.hasWall(size.edgeOf(cell, side)))
                reach(size.neighbour(cell, side));
        }
    });
}

bool toggleCrossing(Maze& maze, Cell cell, bool runsAcross)
{
    if (maze.has(cell, Crossing)) {
        maze.setCrossing(cell, false);
        // Its rails go with it, unless they are walls of a grown maze.
        for (const Direction side : sideDirections) {
            if (maze.isKept(Edge::of(cell, side)))
                maze.setWall(Edge::of(cell, side), false);
        }
        return true;
    }
    Maze bridged = maze;
    for (const Direction side : sideDirections) {
        if (!maze.size().isSquare() || !maze.isFloor(cell) || !maze.isFloor(neighbour(cell, side)))
            return false;
        bridged.setWall(Edge::of(cell, side), runsAcross == (side == North || side == South));
    }
    bridged.setCrossing(cell, true);
    const auto isSpared = [&](Direction side) {
        return bridged.has(neighbour(cell, side), Crossing) == maze.has(neighbour(cell, side), Crossing);
    };
    if (!bridged.has(cell, Crossing) || !std::ranges::all_of(sideDirections, isSpared))
        return false;
    maze = bridged;
    return true;
}

Isometry reflectionOf(Size size, Mirror axis)
{
    const Isometry flip = axis == Mirror::Across ? Isometry::flipAcross() : Isometry::flipDown();
    const Point middle = 0.5 * size.extent();
    const Isometry ideal = flip.taking(middle, middle);
    // Of the reflections that take the middle cell near its image, the one whose axis is straight and nearest.
    const Cell from = size.cellUnder(middle);
    const Cell image = size.cellUnder(ideal(size.centreOf(from)));
    const Point glide = axis == Mirror::Across ? Point{0, 1} : Point{1, 0};
    Isometry best = ideal;
    double least = std::numeric_limits<double>::infinity();
    forEachCell(Area::of(image).grown(2), 0, [&](Cell to) {
        const Isometry candidate = tilingOf(size).symmetry(flip, size, from, size, to);
        if (const double miss = distance(candidate(middle), middle);
            std::abs(dot(candidate.shift, glide)) < 1e-6 && miss < least - 1e-6) {
            best = candidate;
            least = miss;
        }
    });
    return best;
}

std::vector<Area> mirrored(Area area, Size size, Mirror mirror)
{
    if (!size.isSquare() && mirror != Mirror::None) {
        const std::array carriers{Carrier(size, size, reflectionOf(size, Mirror::Across)),
                                  Carrier(size, size, reflectionOf(size, Mirror::Down))};
        std::vector<Area> images{area};
        forEachTile(size, area, 0, [&](Cell cell) {
            for (const Cell image : withImages(
                     cell, mirror, [&](Cell known, Mirror axis) { return carriers[axis == Mirror::Down](known); })) {
                if (!area.contains(image))
                    images.push_back(Area::of(image));
            }
        });
        return images;
    }
    return withImages(area, mirror, [size](Area known, Mirror axis) { return flipped(known, size, axis); });
}

std::vector<Edge> mirrored(Edge edge, Size size, Mirror mirror)
{
    return withImages(edge, mirror, [size](Edge known, Mirror axis) {
        if (!size.isSquare())
            return Carrier(size, size, reflectionOf(size, axis))(known);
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

std::vector<Cell> cellsAround(Size size, Cell middle, int width)
{
    const Point centre = size.centreOf(middle);
    const Point reach{width / 2.0 + 0.01, width / 2.0 + 0.01};
    std::vector<Cell> cells;
    for (const Area area : tilingOf(size).areasIn(size, centre - reach, centre + reach)) {
        forEachTile(size, area, middle.z, [&](Cell cell) {
            if (distance(size.centreOf(cell), centre) <= reach.x)
                cells.push_back(cell);
        });
    }
    return cells;
}

std::vector<Cell> cellsOnLine(Size size, Cell from, Cell to)
{
    if (!size.isSquare())
        return tilesOnLine(size, from, to);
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
