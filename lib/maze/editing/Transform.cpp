#include "maze/editing/Transform.h"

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

/// Moves each level to `levelOf(z)`, or drops it for -1.
template <class LevelOf>
Maze restacked(const Maze& maze, int levels, LevelOf levelOf)
{
    const Size size = maze.size();
    Maze result({size.width, size.height, levels});
    for (int row = 0; row < size.rowCount(); ++row) {
        if (const int z = levelOf(row / size.height); z >= 0) {
            const int target = size.rowOf({0, row % size.height, z});
            result.flagPlane().setRow(target, {maze.flagPlane().row(row), std::size_t(size.width)});
            result.terrainPlane().setRow(target, {maze.terrainPlane().row(row), std::size_t(size.width)});
            result.originPlane().setRow(target, {maze.originPlane().row(row), std::size_t(size.width)});
        }
    }
    result.setFixtures(maze.fixtures().moved([&](Cell cell) { return Cell{cell.x, cell.y, levelOf(cell.z)}; }));
    return result;
}

void addMissingMarkers(Maze& maze, bool wantsStart, bool wantsGoal)
{
    if (wantsStart && !maze.start())
        maze.setStart(firstFloor(maze, false));
    if (const auto last = wantsGoal && maze.goals().empty() ? firstFloor(maze, true) : std::nullopt)
        maze.setGoal(*last, true);
}

void rescueMarkers(const Maze& before, Maze& after)
{
    addMissingMarkers(after, before.start().has_value(), !before.goals().empty());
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
            copyRow(maze.originPlane(), result.originPlane(), {kept.left, y, z});
        }
    }
    result.tidy(size.area());

    result.setFixtures(maze.fixtures().moved(moved));
    return result;
}

Maze resized(const Maze& maze, Size size, Cell origin)
{
    Maze result = reframed(maze, size, origin);
    rescueMarkers(maze, result);
    return result;
}

Maze turned(const Maze& maze, Turn turn, Progress& progress)
{
    const Size from = maze.size();
    const bool isQuarter = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    const bool flipsX = turn == Turn::FlipAcross || turn == Turn::Anticlockwise;
    const bool flipsY = turn == Turn::FlipDown || turn == Turn::Clockwise;
    // A quarter turn is a flip, and then x and y change places.
    const auto move = [&](Cell cell) {
        const Cell flipped{flipsX ? from.width - 1 - cell.x : cell.x, flipsY ? from.height - 1 - cell.y : cell.y,
                           cell.z};
        return isQuarter ? Cell{flipped.y, flipped.x, cell.z} : flipped;
    };

    Maze result(isQuarter ? Size{from.height, from.width, from.levels} : from);
    const Size to = result.size();
    std::vector<std::uint8_t> flags(to.width);
    std::vector<std::uint8_t> terrain(to.width);
    std::vector<std::uint8_t> origins(to.width);
    const bool hasOrigins = maze.originPlane().usedBits();
    // The bits of a cell's walls come from two cells, and a quarter turn swaps north and west.
    const auto wallBits = [isQuarter](std::uint8_t ofWest, std::uint8_t ofNorth) {
        constexpr std::uint8_t northBits = KeptNorth | UnknownNorth;
        const int west = ofWest & northBits << 1;
        const int north = ofNorth & northBits;
        return isQuarter ? west >> 1 | north << 1 : west | north;
    };
    for (int row = 0; row < to.rowCount(); ++row) {
        progress.report(row, to.rowCount());
        for (Cell cell = to.cellAt(row * to.width); cell.x < to.width; ++cell.x) {
            const auto [x, y] = isQuarter ? std::pair(cell.y, cell.x) : std::pair(cell.x, cell.y);
            const Cell source{flipsX ? from.width - 1 - x : x, flipsY ? from.height - 1 - y : y, cell.z};
            const Cell ownsWest{source.x + flipsX, source.y, source.z};
            const Cell ownsNorth{source.x, source.y + flipsY, source.z};
            flags[cell.x] = (maze.flags(source) & ~wallFlags) | wallBits(maze.flags(ownsWest), maze.flags(ownsNorth));
            if (hasOrigins)
                origins[cell.x] = (maze.origins(source) & (GrownBlock | GrownTerrain | GrownStairs)) |
                                  wallBits(maze.origins(ownsWest), maze.origins(ownsNorth));
            terrain[cell.x] = std::uint8_t(maze.weight(source) - 1);
        }
        result.flagPlane().setRow(row, flags);
        result.terrainPlane().setRow(row, terrain);
        result.originPlane().setRow(row, origins);
    }
    result.setFixtures(maze.fixtures().moved(move));
    return result;
}

Maze withLevelAbove(const Maze& maze, int level)
{
    Maze result = restacked(maze, maze.size().levels + 1, [level](int z) { return z > level ? z + 1 : z; });
    const Size size = maze.size();
    std::vector<std::uint8_t> line(size.width);
    for (int y = 0; y < size.height; ++y) {
        const std::uint8_t* below = maze.flagPlane().row(size.rowOf({0, y, level}));
        // Stairs that passed here now take two flights.
        std::transform(below, below + size.width, line.begin(),
                       [](std::uint8_t cell) { return cell & (Masked | StairsUp); });
        result.flagPlane().setRow(size.rowOf({0, y, level + 1}), line);
        const std::uint8_t* origins = maze.originPlane().row(size.rowOf({0, y, level}));
        std::transform(origins, origins + size.width, line.begin(),
                       [](std::uint8_t cell) { return cell & GrownStairs; });
        result.originPlane().setRow(size.rowOf({0, y, level + 1}), line);
    }
    return result;
}

Maze withoutLevel(const Maze& maze, int level)
{
    Maze result = restacked(maze, maze.size().levels - 1, [level](int z) { return z == level ? -1 : z - (z > level); });
    const Size size = maze.size();
    for (int y = 0; level > 0 && y < size.height; ++y) {
        std::uint8_t* below = result.flagPlane().editRow(size.rowOf({0, y, level - 1}));
        const std::uint8_t* removed = maze.flagPlane().row(size.rowOf({0, y, level}));
        for (int x = 0; x < size.width; ++x)
            below[x] &= removed[x] | ~StairsUp;
    }
    result.tidy(size.area());
    rescueMarkers(maze, result);
    return result;
}

void addMissingMarkers(Maze& maze)
{
    Fixtures fixtures = maze.fixtures();
    if (fixtures.start && !maze.isFloor(*fixtures.start))
        fixtures.start.reset();
    std::erase_if(fixtures.goals, [&](Cell goal) { return !maze.isFloor(goal); });
    std::erase_if(fixtures.pieces, [&](const Piece& piece) { return !maze.isFloor(piece.cell); });
    maze.setFixtures(std::move(fixtures));
    addMissingMarkers(maze, true, true);
}

} // namespace mazewright
