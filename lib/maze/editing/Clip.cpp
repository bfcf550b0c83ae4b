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

/// Copies the stairs, up and down, of the cells of `area` to `placeOf(cell)`.
template <class PlaceOf>
void copyStairs(const Maze& from, Area area, int level, Maze& to, PlaceOf placeOf)
{
    for (int z = std::max(level - 1, 0); z <= level && z + 1 < from.size().levels; ++z) {
        forEachCell(area, z, [&](Cell cell) {
            if (from.has(cell, StairsUp))
                to.setStairs(placeOf(cell), true, from.origins(cell) & GrownStairs ? Origin::Grown : Origin::Drawn);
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
{
    const Size size = maze.size();
    const Cell corner = size.isSquare()  ? Cell{area.left, area.top}
                        : size.isRound() ? Cell{}
                                         : Cell{area.left & ~1, area.top & ~1};
    const Size frame = size.isRound() ? size.withLevels(1)
                                      : Size{std::max(area.right - corner.x, size.isSquare() ? 1 : 2),
                                             area.bottom - corner.y, 1, size.tiling};
    m_area = area.moved(-corner.x, -corner.y);
    m_maze = reframed(maze, frame, {corner.x, corner.y, level});
    if (!size.isSquare())
        m_maze = maskedOutside(m_maze, m_area);

    Fixtures fixtures = m_maze.fixtures();
    for (const auto [cell, side] : rimOf(frame, m_area, 0)) {
        if (!maze.hasWall(size.edgeOf({cell.x + corner.x, cell.y + corner.y, level}, side)))
            fixtures.doors.push_back(frame.edgeOf(cell, side));
    }
    m_maze.setFixtures(std::move(fixtures));

    if (size.levels == 1)
        return;
    Maze withStairs = reframed(m_maze, frame.withLevels(3), {0, 0, -1});
    copyStairs(maze, area, level, withStairs,
               [&](Cell cell) { return Cell{cell.x - corner.x, cell.y - corner.y, cell.z + 1 - level}; });
    if (flightCount(withStairs) > 0)
        m_maze = std::move(withStairs);
}

Clip::Clip(Maze maze)
    : m_maze(std::move(maze)), m_area(m_maze.size().isSquare() ? m_maze.size().area() : boundsOfShape(flat()))
{}

Carrier Clip::carrierTo(Size size, Cell origin) const
{
    const Size own = m_maze.size();
    return {own, size, tilingOf(size).symmetry({}, own, {m_area.left, m_area.top}, size, origin), origin.z};
}

Area Clip::landingOn(Size size, Cell origin) const
{
    return size.isSquare() ? m_area.moved(origin.x, origin.y) : carrierTo(size, origin).landingOf(flat());
}

void Clip::markWallsDrawn()
{
    reassignWalls(m_maze, Origin::Grown, Origin::Drawn);
}

Maze Clip::flat() const
{
    return ownLevel() == 0 ? m_maze : reframed(m_maze, m_maze.size().withLevels(1), {0, 0, ownLevel()});
}

void Clip::stampSquares(const Maze& cells, Maze& maze, Cell origin) const
{
    const Area whole = m_area.moved(origin.x, origin.y);
    copyCells(cells, whole.intersected(maze.size().area()), maze, origin);
    for (const Edge edge : edgesAround(whole, origin.z)) {
        const bool isWall = cells.hasWall({{edge.cell.x - origin.x, edge.cell.y - origin.y}, edge.side});
        if (!maze.isOutline(edge))
            maze.setWall(edge, isWall);
    }
}

bool Clip::stampOn(Maze& maze, Cell origin) const
{
    const Size size = maze.size();
    const Area covered = landingOn(size, origin).intersected(size.area());
    if (covered.isEmpty())
        return false;

    const Maze before = maze;
    const Carrier carrier = carrierTo(size, origin);
    const Carrier back = carrier.inverse();
    Maze cells = flat();
    bool hasSpared = false;
    for (const Cell occupied : occupiedCells(before, covered, origin.z)) {
        const Cell cell = back(occupied);
        if (size.isSquare()) {
            hasSpared |= cells.has(cell, Masked);
            cells.setMasked(cell, false);
        }
        hasSpared |= cells.has(cell, Block);
        cells.setBlock(cell, false);
    }

    Progress progress;
    if (size.isSquare())
        stampSquares(cells, maze, origin);
    else
        carrier.carryCells(cells, maze, Carrier::Outline::BecomesWalls, progress);
    copyStairs(before, covered, origin.z, maze, std::identity());
    copyStairs(m_maze, m_area, ownLevel(), maze,
               [&](Cell cell) { return carrier(Cell{cell.x, cell.y, cell.z - ownLevel()}); });

    Fixtures fixtures = maze.fixtures();
    const Fixtures brought = carrier(cells.fixtures());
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
    for (const auto [cell, side] : rimOf(maze.size(), area, level)) {
        if (const Edge edge = maze.size().edgeOf(cell, side); !maze.isOutline(edge))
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
