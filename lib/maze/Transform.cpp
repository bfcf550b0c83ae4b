#include "maze/Transform.h"

#include <algorithm>

namespace mazewright {
namespace {

std::optional<Cell> firstFloor(const Maze& maze, bool fromTheEnd)
{
    const int count = maze.size().cellCount();
    for (CellIndex index = 0; index < count; ++index) {
        const Cell cell = maze.size().cellAt(fromTheEnd ? count - 1 - index : index);
        if (maze.isFloor(cell))
            return cell;
    }
    return std::nullopt;
}

} // namespace

Maze reframed(const Maze& maze, Size size, Cell origin)
{
    const auto moved = [origin](Cell cell) { return Cell{cell.x - origin.x, cell.y - origin.y, cell.z - origin.z}; };
    const Area kept =
        maze.size().area().intersected({origin.x, origin.y, origin.x + size.width, origin.y + size.height});

    Maze result(size);
    std::vector<std::uint8_t> line(size.width);
    const auto copyRow = [&](const Plane& from, Plane& to, Cell first) {
        std::copy_n(from.row(maze.size().rowOf(first)) + first.x, kept.width(), line.begin() + moved(first).x);
        to.setRow(size.rowOf(moved(first)), line);
    };
    const int endLevel = kept.isEmpty() ? 0 : std::min(maze.size().levels, origin.z + size.levels);
    for (int z = std::max(origin.z, 0); z < endLevel; ++z) {
        for (int y = kept.top; y < kept.bottom; ++y) {
            copyRow(maze.flagPlane(), result.flagPlane(), {kept.left, y, z});
            copyRow(maze.terrainPlane(), result.terrainPlane(), {kept.left, y, z});
        }
    }
    result.tidy(size.area());

    Fixtures fixtures = maze.fixtures();
    if (fixtures.start)
        fixtures.start = moved(*fixtures.start);
    for (Cell& goal : fixtures.goals)
        goal = moved(goal);
    for (Piece& piece : fixtures.pieces)
        piece.cell = moved(piece.cell);
    for (Edge& door : fixtures.doors)
        door.cell = moved(door.cell);
    result.setFixtures(std::move(fixtures));
    return result;
}

Maze resized(const Maze& maze, Size size, Cell origin)
{
    Maze result = reframed(maze, size, origin);
    if (maze.start() && !result.start())
        result.setStart(firstFloor(result, false));
    if (!maze.goals().empty() && result.goals().empty()) {
        if (const auto last = firstFloor(result, true))
            result.setGoal(*last, true);
    }
    return result;
}

void clearFlags(Maze& maze, std::uint8_t flags)
{
    std::vector<std::uint8_t> line(maze.size().width);
    for (int row = 0; row < maze.size().rowCount(); ++row) {
        const std::uint8_t* cells = maze.flagPlane().row(row);
        std::transform(cells, cells + line.size(), line.begin(), [flags](std::uint8_t cell) { return cell & ~flags; });
        maze.flagPlane().setRow(row, line);
    }
    maze.setFixtures(maze.fixtures());
}

void addMissingMarkers(Maze& maze)
{
    if (!maze.start())
        maze.setStart(firstFloor(maze, false));
    if (maze.goals().empty()) {
        if (const auto last = firstFloor(maze, true))
            maze.setGoal(*last, true);
    }
}

} // namespace mazewright
