#include "maze/editing/Transform.h"

#include "maze/RowEditor.h"
#include "maze/editing/Carrying.h"
#include "maze/tilings/CellRuns.h"

#include <algorithm>

namespace mazewright {
namespace {

/// The start's is on the lowest level that has floor, and the goal's on the highest.
std::optional<Cell> usualEnd(const Maze& maze, bool isGoal)
{
    const Size size = maze.size();
    const int count = size.cellCount();
    const bool fromTheEnd = isGoal != tilingOf(size).endsInFirstCell();
    for (CellIndex index = 0; index < count; ++index) {
        Cell cell = size.cellAt(fromTheEnd ? count - 1 - index : index);
        if (fromTheEnd != isGoal)
            cell.z = size.levels - 1 - cell.z;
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
    RowEditor editor(size.withLevels(levels));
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
        maze.setStart(usualEnd(maze, false));
    if (const auto last = wantsGoal && maze.goals().empty() ? usualEnd(maze, true) : std::nullopt)
        maze.setGoal(*last, true);
}

void rescueMarkers(const Maze& before, Maze& after)
{
    addMissingMarkers(after, before.start().has_value(), !before.goals().empty());
}

Maze carried(const Maze& maze, Maze target, const Carrier& carrier, Progress& progress)
{
    carrier.carryCells(maze, target, Carrier::Outline::StaysOutline, progress);
    Fixtures fixtures = carrier(maze.fixtures());
    fixtures.doors = target.fixtures().doors;
    target.setFixtures(std::move(fixtures));
    return target;
}

Maze withOtherRings(const Maze& maze, Size size, int firstLevel)
{
    const Carrier carrier(maze.size(), size, tilingOf(size).symmetry({}, maze.size(), {}, size, {}), -firstLevel);
    Maze target(size);
    for (int z = 0; z < maze.size().levels; ++z) {
        forEachTile(maze.size(), maze.size().area(), z,
                    [&](Cell cell) { target.setMasked(carrier(cell), maze.has(cell, Masked)); });
    }
    Progress progress;
    return carried(maze, target, carrier, progress);
}

Maze turnedTiles(const Maze& maze, Turn turn, Progress& progress)
{
    const Size from = maze.size();
    const Tiling& tiling = tilingOf(from);
    const Isometry kind = turn == Turn::FlipAcross ? Isometry::flipAcross()
                          : turn == Turn::FlipDown
                              ? Isometry::flipDown()
                              : Isometry::rotation(turn == Turn::Clockwise ? tiling.turnAngle() : -tiling.turnAngle());
    Isometry motion = tiling.symmetry(kind, from, {}, from, {});
    Size to = from;
    if (const Area landing = Carrier(from, from, motion).landingOf(maze); !from.isRound() && !landing.isEmpty()) {
        // Any cell can become the first by a shift, but among triangles only one that points the same way.
        const Isometry shift = tiling.symmetry({}, from, {landing.left, landing.top}, from, {});
        motion.shift = motion.shift + shift.shift;
        Area area = Carrier(from, from, motion).landingOf(maze);
        // A shift by an odd number of rows may leave a column over on either side.
        if (const int spare = from.tiling == TilingId::Hexagon ? area.left : 0) {
            motion.shift.x -= spare;
            area = area.moved(-spare, 0);
        }
        const Result<Size> size = Size::checked(std::max(area.right, 2), area.bottom, from.levels, from.tiling);
        if (!size)
            throw std::bad_alloc();
        to = *size;
    }
    return carried(maze, emptyShape(to), Carrier(from, to, motion), progress);
}

} // namespace

Maze reframed(const Maze& maze, Size size, Cell origin)
{
    if (size.isRound() && (size.height != maze.size().height))
        return withOtherRings(maze, size, origin.z);
    if (!size.isSquare())
        origin = size.isRound() ? Cell{0, 0, origin.z} : Cell{origin.x & ~1, origin.y & ~1, origin.z};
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

Maze maskedOutside(const Maze& maze, Area area)
{
    const Size size = maze.size();
    RowEditor editor(maze);
    for (int row = 0; row < size.rowCount(); ++row) {
        const Cell first = size.cellAt(row * size.width);
        const std::span<std::uint8_t> cells = editor.edit(PlaneKind::Flags, first, size.width);
        for (int x = 0; x < size.width; ++x)
            cells[x] = area.contains({x, first.y}) ? cells[x] : std::uint8_t(Masked);
    }
    Maze result = editor.finish();
    Fixtures fixtures = result.fixtures();
    const std::vector<Edge> doors = std::exchange(fixtures.doors, {});
    // What is moved out of the maze is dropped.
    fixtures = fixtures.moved([area](Cell cell) { return area.contains(cell) ? cell : Cell{-1, -1}; });
    fixtures.doors = doors;
    result.setFixtures(std::move(fixtures));
    return result;
}

Maze cropped(const Maze& maze, Area area)
{
    const Size size = maze.size();
    if (size.isSquare())
        return resized(maze, {area.width(), area.height(), size.levels}, {area.left, area.top});
    const Cell origin{area.left & ~1, area.top & ~1};
    const Size frame = size.isRound()
                           ? *Size::ofRings(std::max(1, area.bottom - 1), size.levels)
                           : Size{std::max(2, area.right - origin.x), area.bottom - origin.y, size.levels, size.tiling};
    Maze result = reframed(maskedOutside(maze, area), frame, origin);
    rescueMarkers(maze, result);
    return result;
}

Maze turned(const Maze& maze, Turn turn, Progress& progress)
{
    if (!maze.size().isSquare())
        return turnedTiles(maze, turn, progress);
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
            flags[cell.x] = (maze.flags(source) & ~wallFlags) |
                            (wallBits(maze.flags(ownsWest), maze.flags(ownsNorth)) & squareWallFlags);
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
