#include "maze/Clip.h"

#include "maze/Drawing.h"
#include "maze/Transform.h"

namespace mazewright {
namespace {

Fixtures fixturesOutside(const Maze& maze, Area area, int level)
{
    const auto isWithin = [&](Cell cell) { return cell.z == level && area.contains(cell); };
    Fixtures fixtures = maze.fixtures();
    if (fixtures.start && isWithin(*fixtures.start))
        fixtures.start.reset();
    std::erase_if(fixtures.goals, isWithin);
    std::erase_if(fixtures.pieces, [&](const Piece& piece) { return isWithin(piece.cell); });
    if (std::ranges::any_of(fixtures.route, isWithin))
        fixtures.route.clear();
    return fixtures;
}

} // namespace

Maze copyOf(const Maze& maze, Area area, int level)
{
    Maze piece = reframed(maze, {area.width(), area.height()}, {area.left, area.top, level});
    Fixtures fixtures = piece.fixtures();
    for (const Edge edge : edgesAround(piece.size().area(), 0)) {
        if (!maze.hasWall({{edge.cell.x + area.left, edge.cell.y + area.top, level}, edge.side}))
            fixtures.doors.push_back(edge);
    }
    piece.setFixtures(std::move(fixtures));
    return piece;
}

void clearArea(Maze& maze, Area area, int level)
{
    area = area.intersected(maze.size().area());
    if (area.isEmpty())
        return;
    for (int y = area.top; y < area.bottom; ++y) {
        const int row = maze.size().rowOf({0, y, level});
        for (std::uint8_t& cell : std::span(maze.flagPlane().editRow(row) + area.left, area.width()))
            cell &= Masked | StairsUp;
        std::fill_n(maze.terrainPlane().editRow(row) + area.left, area.width(), 0);
    }
    for (const Edge edge : edgesAround(area, level)) {
        if (!maze.isOutline(edge))
            maze.setWall(edge, false);
    }
    maze.setFixtures(fixturesOutside(maze, area, level));
}

void stamp(Maze& maze, const Maze& piece, Cell origin)
{
    const Area whole = piece.size().area().moved(origin.x, origin.y);
    const Area area = whole.intersected(maze.size().area());
    if (area.isEmpty())
        return;
    for (int y = area.top; y < area.bottom; ++y) {
        const int row = maze.size().rowOf({0, y, origin.z});
        const std::uint8_t* from = piece.flagPlane().row(y - origin.y) + (area.left - origin.x);
        std::uint8_t* to = maze.flagPlane().editRow(row) + area.left;
        std::transform(from, from + area.width(), to, to,
                       [](std::uint8_t cell, std::uint8_t old) { return (cell & ~StairsUp) | (old & StairsUp); });
        std::copy_n(piece.terrainPlane().row(y - origin.y) + (area.left - origin.x), area.width(),
                    maze.terrainPlane().editRow(row) + area.left);
    }
    maze.tidy(area);
    for (const Edge edge : edgesAround(whole, origin.z)) {
        if (!maze.isOutline(edge))
            maze.setWall(edge, piece.hasWall({{edge.cell.x - origin.x, edge.cell.y - origin.y, 0}, edge.side}));
    }

    // Markers that are covered stay if there is floor for them.
    Fixtures fixtures = maze.fixtures();
    const Fixtures brought = piece.fixtures().moved(
        [&](Cell cell) { return Cell{cell.x + origin.x, cell.y + origin.y, cell.z == 0 ? origin.z : -1}; });
    if (!fixtures.start || !maze.isFloor(*fixtures.start))
        fixtures.start = brought.start;
    fixtures.goals.insert(fixtures.goals.end(), brought.goals.begin(), brought.goals.end());
    fixtures.pieces.insert(fixtures.pieces.end(), brought.pieces.begin(), brought.pieces.end());
    std::erase_if(fixtures.goals, [&](Cell goal) { return !maze.isFloor(goal); });
    std::erase_if(fixtures.pieces, [&](const Piece& item) { return !maze.isFloor(item.cell); });
    if (fixtures.route.empty())
        fixtures.route = brought.route;
    maze.setFixtures(std::move(fixtures));
}

} // namespace mazewright
