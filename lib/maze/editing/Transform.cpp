#include "maze/editing/Transform.h"

#include "maze/RowEditor.h"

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

std::span<const std::uint8_t> runOf(const Maze& maze, PlaneKind kind, Cell first, int count)
{
    return {maze.plane(kind).row(maze.size().rowOf(first)) + first.x, std::size_t(count)};
}

/// Moves each level to `levelOf(z)`, or drops it for -1, and lets `amend(editor, y)` see to the stairs of each row.
template <class LevelOf, class Amend>
Maze restacked(const Maze& maze, int levels, LevelOf levelOf, Amend amend)
{
    const Size size = maze.size();
    RowEditor editor(Size{size.width, size.height, levels});
    for (int y = 0; y < size.height; ++y) {
        for (int z = 0; z < size.levels; ++z) {
            if (levelOf(z) < 0)
                continue;
            for (const PlaneKind kind : allPlaneKinds)
                editor.write(kind, {0, y, levelOf(z)}, runOf(maze, kind, {0, y, z}, size.width));
        }
        amend(editor, y);
    }
    Maze result = editor.finish();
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

    RowEditor editor(size);
    const int endLevel = kept.isEmpty() ? 0 : std::min(maze.size().levels, origin.z + size.levels);
    for (int z = std::max(origin.z, 0); z < endLevel; ++z) {
        for (int y = kept.top; y < kept.bottom; ++y) {
            const Cell first{kept.left, y, z};
            for (const PlaneKind kind : allPlaneKinds)
                editor.write(kind, moved(first), runOf(maze, kind, first, kept.width()));
        }
    }
    Maze result = editor.finish();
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

    const Size to = isQuarter ? Size{from.height, from.width, from.levels} : from;
    RowEditor editor(to);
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
        const Cell first = to.cellAt(row * to.width);
        editor.write(PlaneKind::Flags, first, flags);
        editor.write(PlaneKind::Terrain, first, terrain);
        editor.write(PlaneKind::Origins, first, origins);
    }
    Maze result = editor.finish();
    result.setFixtures(maze.fixtures().moved(move));
    return result;
}

Maze withLevelAbove(const Maze& maze, int level)
{
    const int width = maze.size().width;
    std::vector<std::uint8_t> line(width);
    const auto levelOf = [level](int z) { return z > level ? z + 1 : z; };
    return restacked(maze, maze.size().levels + 1, levelOf, [&](RowEditor& editor, int y) {
        const auto inherit = [&](PlaneKind kind, std::uint8_t bits) {
            std::ranges::transform(runOf(maze, kind, {0, y, level}, width), line.begin(),
                                   [bits](std::uint8_t cell) { return cell & bits; });
            editor.write(kind, {0, y, level + 1}, line);
        };
        // Stairs that passed here now take two flights.
        inherit(PlaneKind::Flags, Masked | StairsUp);
        inherit(PlaneKind::Origins, GrownStairs);
    });
}

Maze withoutLevel(const Maze& maze, int level)
{
    const int width = maze.size().width;
    const auto levelOf = [level](int z) { return z == level ? -1 : z - (z > level); };
    Maze result = restacked(maze, maze.size().levels - 1, levelOf, [&](RowEditor& editor, int y) {
        if (level == 0)
            return;
        // Only stairs that went on through the removed level still lead anywhere.
        const std::span<std::uint8_t> below = editor.edit(PlaneKind::Flags, {0, y, level - 1}, width);
        const std::span<const std::uint8_t> removed = runOf(maze, PlaneKind::Flags, {0, y, level}, width);
        for (std::size_t x = 0; x < below.size(); ++x)
            below[x] &= removed[x] | ~StairsUp;
    });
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
