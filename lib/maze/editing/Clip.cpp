#include "maze/editing/Clip.h"

#include "maze/RowEditor.h"
#include "maze/editing/Clearing.h"
#include "maze/editing/Drawing.h"
#include "maze/editing/Transform.h"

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
    if (std::ranges::any_of(fixtures.drawnSolution, isWithin))
        fixtures.drawnSolution.clear();
    return fixtures;
}

std::int64_t flightCount(const Maze& maze)
{
    const Size size = maze.size();
    std::int64_t flights = 0;
    for (int row = 0; row < size.rowCount() - size.height; ++row)
        flights += std::ranges::count_if(std::span(maze.flagPlane().row(row), size.width),
                                         [](std::uint8_t cell) { return cell & StairsUp; });
    return flights;
}

/// Copies the stairs, up and down, of the cells of `area`. They land `offset` away.
void copyStairs(const Maze& from, Area area, int level, Maze& to, Cell offset)
{
    for (int z = std::max(level - 1, 0); z <= level && z + 1 < from.size().levels; ++z) {
        forEachCell(area, z, [&](Cell cell) {
            if (from.has(cell, StairsUp))
                to.setStairs({cell.x + offset.x, cell.y + offset.y, z + offset.z}, true,
                             from.origins(cell) & GrownStairs ? Origin::Grown : Origin::Drawn);
        });
    }
}

void copyCells(const Maze& from, Area area, Maze& to, Cell origin)
{
    RowEditor editor(to);
    for (int y = area.top; y < area.bottom; ++y) {
        for (const PlaneKind kind : allPlaneKinds)
            editor.write(kind, {area.left, y, origin.z},
                         {from.plane(kind).row(y - origin.y) + (area.left - origin.x), std::size_t(area.width())});
    }
    to = editor.finish();
}

/// The cells of the area that hold something which needs floor.
std::vector<Cell> occupiedCells(const Maze& maze, Area area, int level)
{
    std::vector<Cell> cells = maze.goals();
    if (maze.start())
        cells.push_back(*maze.start());
    for (const Piece& piece : maze.fixtures().pieces)
        cells.push_back(piece.cell);
    std::erase_if(cells, [&](Cell cell) { return cell.z != level || !area.contains(cell); });
    forEachCell(maze.size().levels > 1 ? area : Area(), level, [&](Cell cell) {
        if (maze.hasStairs(cell))
            cells.push_back(cell);
    });
    return cells;
}

} // namespace

Clip::Clip(const Maze& maze, Area area, int level)
    : m_maze(reframed(maze, {area.width(), area.height()}, {area.left, area.top, level}))
{
    Fixtures fixtures = m_maze.fixtures();
    for (const Edge edge : edgesAround(this->area(), 0)) {
        if (!maze.hasWall({{edge.cell.x + area.left, edge.cell.y + area.top, level}, edge.side}))
            fixtures.doors.push_back(edge);
    }
    m_maze.setFixtures(std::move(fixtures));
    if (maze.size().levels == 1)
        return;
    Maze withStairs = reframed(m_maze, {area.width(), area.height(), 3}, {0, 0, -1});
    copyStairs(maze, area, level, withStairs, {-area.left, -area.top, 1 - level});
    if (flightCount(withStairs) > 0)
        m_maze = std::move(withStairs);
}

void Clip::markWallsDrawn()
{
    reassignWalls(m_maze, Origin::Grown, Origin::Drawn);
}

Maze Clip::flat() const
{
    return ownLevel() == 0 ? m_maze : reframed(m_maze, {area().width(), area().height()}, {0, 0, ownLevel()});
}

bool Clip::stampOn(Maze& maze, Cell origin) const
{
    const Area whole = area().moved(origin.x, origin.y);
    const Area covered = whole.intersected(maze.size().area());
    if (covered.isEmpty())
        return false;
    const Maze before = maze;
    Maze cells = flat();
    bool hasSpared = false;
    for (const Cell occupied : occupiedCells(before, covered, origin.z)) {
        const Cell cell{occupied.x - origin.x, occupied.y - origin.y};
        hasSpared |= !cells.isFloor(cell);
        cells.setMasked(cell, false);
        cells.setBlock(cell, false);
    }

    copyCells(cells, covered, maze, origin);
    copyStairs(before, covered, origin.z, maze, {});
    copyStairs(m_maze, area(), ownLevel(), maze, {origin.x, origin.y, origin.z - ownLevel()});
    for (const Edge edge : edgesAround(whole, origin.z)) {
        const bool isWall = cells.hasWall({{edge.cell.x - origin.x, edge.cell.y - origin.y}, edge.side});
        if (!maze.isOutline(edge))
            maze.setWall(edge, isWall);
    }

    Fixtures fixtures = maze.fixtures();
    const Fixtures brought =
        cells.fixtures().moved([&](Cell cell) { return Cell{cell.x + origin.x, cell.y + origin.y, origin.z}; });
    if (!fixtures.start)
        fixtures.start = brought.start;
    fixtures.goals.insert(fixtures.goals.end(), brought.goals.begin(), brought.goals.end());
    fixtures.pieces.insert(fixtures.pieces.end(), brought.pieces.begin(), brought.pieces.end());
    if (fixtures.drawnSolution.empty())
        fixtures.drawnSolution = brought.drawnSolution;
    maze.setFixtures(std::move(fixtures));
    return hasSpared;
}

void clearArea(Maze& maze, Area area, int level)
{
    area = area.intersected(maze.size().area());
    if (area.isEmpty())
        return;
    RowEditor editor(maze);
    const std::vector<std::uint8_t> plain(area.width());
    for (int y = area.top; y < area.bottom; ++y) {
        for (std::uint8_t& cell : editor.edit(PlaneKind::Flags, {area.left, y, level}, area.width()))
            cell &= Masked;
        editor.write(PlaneKind::Terrain, {area.left, y, level}, plain);
    }
    maze = editor.finish();
    forEachCell(level > 0 ? area : Area(), level - 1, [&](Cell below) { maze.setStairs(below, false); });
    for (const Edge edge : edgesAround(area, level)) {
        if (!maze.isOutline(edge))
            maze.setWall(edge, false);
    }
    maze.setFixtures(fixturesOutside(maze, area, level));
}

std::vector<Phrase> missingFrom(const Maze& after, const Maze& before)
{
    const Fixtures& now = after.fixtures();
    const Fixtures& then = before.fixtures();
    std::vector<Phrase> missing;
    const auto note = [&](std::int64_t lost, const Plural& name) {
        if (lost > 0)
            missing.push_back(name.of(lost));
    };
    if (then.start && !now.start)
        missing.push_back(Phrase("Contents", "the start"));
    note(std::ssize(then.goals) - std::ssize(now.goals), Plural("Contents", "%1 goal(s)"));
    note(std::ssize(then.pieces) - std::ssize(now.pieces), Plural("Contents", "%1 piece(s)"));
    note(std::ssize(then.doors) - std::ssize(now.doors), Plural("Contents", "%1 door(s)"));
    note(flightCount(before) - flightCount(after), Plural("Contents", "%1 flight(s) of stairs"));
    if (!then.drawnSolution.empty() && now.drawnSolution.empty())
        missing.push_back(Phrase("Contents", "the drawn solution"));
    return missing;
}

} // namespace mazewright
