#include "maze/Maze.h"

#include "maze/tilings/Tiling.h"

#include <algorithm>
#include <cassert>

namespace mazewright {
namespace {

template <class T>
void setMember(std::vector<T>& sorted, const T& item, bool on)
{
    const auto place = std::lower_bound(sorted.begin(), sorted.end(), item);
    const bool present = place != sorted.end() && *place == item;
    if (on && !present)
        sorted.insert(place, item);
    else if (!on && present)
        sorted.erase(place);
}

template <class T, class Stray>
void normalise(std::vector<T>& items, Stray isStray)
{
    std::erase_if(items, isStray);
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

bool isEdge(Size size, Edge edge)
{
    return size.area().grown(1).contains(edge.cell) && storesWall(edge.side) &&
           edge.cell.x % tilingOf(size).strideOf(size, edge.cell.y) == 0 &&
           std::ranges::count(size.sidesOf(edge.cell), edge.side) > 0 &&
           size.neighbour(size.beyond(edge), opposite(edge.side)) == edge.cell;
}

/// All the origin bits that belong to some flags.
std::uint8_t originBitsOf(std::uint8_t flags)
{
    return (flags & (wallFlags | Block | StairsUp)) | unknownBitsOf(flags);
}

std::uint8_t originBitsOf(std::uint8_t flags, Origin origin)
{
    if (origin == Origin::Grown)
        return flags & (GrownBlock | GrownStairs);
    return (flags & wallFlags) | (origin == Origin::Unknown ? unknownBitsOf(flags) : 0);
}

} // namespace

template <>
std::span<const Choice<PieceKind>> choices()
{
    static const std::vector<Choice<PieceKind>> table{
        {PieceKind::Fruit, "fruit", Phrase("Maze", "Fruit")},
        {PieceKind::Rival, "rival", Phrase("Maze", "Rival")},
        {PieceKind::Ghost, "ghost", Phrase("Maze", "Ghost")},
    };
    return table;
}

template <>
std::span<const Choice<Origin>> choices()
{
    static const std::vector<Choice<Origin>> table{
        {Origin::Drawn, "drawn", {}}, {Origin::Grown, "grown", {}}, {Origin::Unknown, "unknown", {}}};
    return table;
}

Maze::Maze(Size size) : m_size(size), m_flags(size.width, size.rowCount()), m_terrain(m_flags), m_origins(m_flags)
{
    for (int row = 0; !size.isSquare() && row < size.rowCount(); ++row)
        maskSkippedColumns(row % size.height, row / size.height);
}

Cell usualGoalOf(Size size)
{
    return tilingOf(size).endsInFirstCell() ? Cell{0, 0, size.levels - 1} : size.cellAt(size.cellCount() - 1);
}

Maze Maze::field(Size size)
{
    Maze maze(size);
    maze.setStart(tilingOf(size).endsInFirstCell() ? Cell{size.width - 1, size.height - 1} : Cell{});
    maze.setGoal(usualGoalOf(size), true);
    return maze;
}

void Maze::replaceBits(Plane& plane, Cell cell, std::uint8_t mask, std::uint8_t bits) const
{
    const int row = m_size.rowOf(cell);
    if (const std::uint8_t before = plane.row(row)[cell.x]; (before & mask) != bits)
        plane.editRow(row)[cell.x] = (before & ~mask) | bits;
}

void Maze::setFlags(Cell cell, std::uint8_t flags, bool on, Origin origin)
{
    if (!m_size.contains(cell))
        return;
    replaceBits(m_flags, cell, flags, on ? flags : 0);
    replaceBits(m_origins, cell, originBitsOf(flags), on ? originBitsOf(flags, origin) : 0);
}

void Maze::clearFloor(Cell cell)
{
    // Most cells have none of these, and asking is quicker than clearing.
    constexpr std::uint8_t floorFlags = Room | StairsUp | Crossing;
    if (weight(cell) != 1)
        setWeight(cell, 1);
    if (flags(cell) & floorFlags)
        setFlags(cell, floorFlags, false);
    if (cell.z > 0)
        setFlags(neighbour(cell, Down), StairsUp, false);
}

void Maze::setBlock(Cell cell, bool on, Origin origin)
{
    if (has(cell, Masked))
        return;
    if (on)
        clearFloor(cell);
    setFlags(cell, Block, on, origin);
    if (mayHaveCrossings()) {
        for (const Direction side : sideDirections)
            dropBrokenCrossing(neighbour(cell, side));
    }
    assert(isSoundAround(cell));
}

void Maze::setMasked(Cell cell, bool on)
{
    if (!m_size.hasCell(cell) || has(cell, Masked) == on)
        return;
    clearFloor(cell);
    for (const Direction side : m_size.sidesOf(cell)) {
        const Edge edge = m_size.edgeOf(cell, side);
        setFlags(edge.cell, wallFlagOf(edge), false);
        setFlags(m_size.neighbour(cell, side), Crossing, false);
        setMember(m_fixtures.doors, edge, false);
    }
    setFlags(cell, Block, false);
    setFlags(cell, Masked, on);
    assert(isSoundAround(cell));
}

void Maze::setRoom(Cell cell, bool on)
{
    setFlags(cell, Room, on && isFloor(cell));
    assert(isSoundAround(cell));
}

void Maze::setStairs(Cell cell, bool on, Origin origin)
{
    setFlags(cell, StairsUp, on && isFloor(cell) && isFloor(neighbour(cell, Up)), origin);
    assert(isSoundAround(cell));
}

bool Maze::hasWall(Edge edge) const
{
    if (isOutline(edge))
        return !std::ranges::binary_search(m_fixtures.doors, edge);
    return flags(edge.cell) & wallFlagOf(edge);
}

Origin Maze::originOf(Edge wall) const
{
    if (!isKept(wall))
        return Origin::Grown;
    return origins(wall.cell) & unknownBitsOf(wallFlagOf(wall)) ? Origin::Unknown : Origin::Drawn;
}

void Maze::setWall(Edge edge, bool on, Origin origin)
{
    if (isOutline(edge))
        setMember(m_fixtures.doors, edge, !on);
    else if (!has(edge.cell, Masked))
        setFlags(edge.cell, wallFlagOf(edge), on, origin);
    dropBrokenCrossing(edge.cell);
    dropBrokenCrossing(edge.otherCell());
    assert(isSoundAround(edge.cell));
}

void Maze::setGrownWalls(Cell first, std::span<const std::uint8_t> walls)
{
    const int count = int(walls.size());
    assert(m_size.contains(first) && count > 0 && first.x + count <= m_size.width);
    const int row = m_size.rowOf(first);
    std::uint8_t* cells = m_flags.editRow(row) + first.x;
    const std::uint8_t* north = m_flags.row(first.y > 0 ? row - 1 : row) + first.x;
    const std::uint8_t* kept = m_origins.row(row) + first.x;
    const std::uint8_t* wanted = walls.data();
    if (!m_size.isSquare()) {
        std::vector<std::uint8_t> edges(m_size.width);
        innerEdgesOfRow(first.y, first.z, edges);
        const std::uint8_t* inner = edges.data() + first.x;
        for (int x = 0; x < count; ++x)
            cells[x] ^= (cells[x] ^ wanted[x]) & inner[x] & ~kept[x];
        return;
    }

    const std::uint8_t inner = first.y > 0 ? squareWallFlags : std::uint8_t(WallWest);
    std::uint8_t seen = 0;
    for (int x = 0; x < count; ++x) {
        seen |= cells[x] | north[x];
        cells[x] ^= (cells[x] ^ wanted[x]) & inner & ~kept[x];
    }
    if (has(neighbour(first, West), Masked))
        cells[0] &= ~WallWest;
    // Most rows are nowhere near a mask, and are spared this.
    if (seen & Masked) {
        const std::vector<std::uint8_t> copy(cells, cells + count);
        const std::uint8_t* here = copy.data();
        cells[0] &= ~edgesAtMask(here[0], north[0], 0);
        for (int x = 1; x < count; ++x)
            cells[x] &= ~edgesAtMask(here[x], north[x], here[x - 1]);
    }
    assert(isSound({{first.x, first.y, first.x + count, first.y + 1}, first.z, first.z + 1}));
}

void Maze::toggleGrown(CellIndex cell, CellFlag flag)
{
    static_assert(int(GrownBlock) == Block && int(GrownStairs) == StairsUp);
    const int row = cell / m_size.width;
    const int x = cell % m_size.width;
    m_flags.editRow(row)[x] ^= flag;
    m_hadCrossing.value |= flag == Crossing;
    if (flag & (Block | StairsUp))
        m_origins.editRow(row)[x] ^= flag;
    assert(isSoundAround(m_size.cellAt(cell)));
}

void Maze::wallsOfRow(Cell first, std::span<std::uint8_t> walls) const
{
    const auto combine = [](std::uint8_t here, std::uint8_t north, std::uint8_t west) {
        const std::uint8_t outlineNorth = (here ^ north) & Masked ? std::uint8_t(WallNorth) : 0;
        const std::uint8_t outlineWest = (here ^ west) & Masked ? std::uint8_t(WallWest) : 0;
        return std::uint8_t((here & squareWallFlags) | outlineNorth | outlineWest);
    };
    const auto slowly = [&](int offset) {
        const Cell cell{first.x + offset, first.y, first.z};
        walls[offset] = combine(flags(cell), flags(neighbour(cell, North)), flags(neighbour(cell, West)));
    };

    const int count = int(walls.size());
    if (first.y > 0 && first.y < m_size.height) {
        const std::uint8_t* here = m_flags.row(m_size.rowOf(first)) + first.x;
        const std::uint8_t* north = m_flags.row(m_size.rowOf(first) - 1) + first.x;
        std::uint8_t* found = walls.data();
        for (int offset = 1; offset < count - 1; ++offset)
            found[offset] = combine(here[offset], north[offset], here[offset - 1]);
        slowly(0);
        slowly(count - 1);
    } else {
        for (int offset = 0; offset < count; ++offset)
            slowly(offset);
    }

    const std::vector<Edge>& doors = m_fixtures.doors;
    const Cell end{first.x + count, first.y, first.z};
    for (auto door = std::ranges::lower_bound(doors, first, {}, &Edge::cell); door != doors.end() && door->cell < end;
         ++door)
        walls[door->cell.x - first.x] &= ~wallFlagOf(*door);
}

bool Maze::isPassage(Cell cell, Direction direction) const
{
    const Cell other = m_size.neighbour(cell, direction);
    if (direction == Up || direction == Down)
        return has(std::min(cell, other), StairsUp);
    if (storesWall(direction))
        return !isBarred(flags(cell), flags(other), wallFlagOf({cell, direction}));
    return !isBarred(flags(other), flags(cell), wallFlagOf({other, opposite(direction)}));
}

bool Maze::canCross(Cell cell) const
{
    if (!m_size.isSquare() || !isFloor(cell))
        return false;
    const bool runsAcross = isPassage(cell, East);
    return std::ranges::all_of(sideDirections, [&](Direction side) {
        const Cell other = neighbour(cell, side);
        if (runsAcross == (side == East || side == West))
            return isPassage(cell, side);
        return isFloor(other) && !has(other, Crossing) && hasWall(Edge::of(cell, side));
    });
}

void Maze::setCrossing(Cell cell, bool on)
{
    m_hadCrossing.value |= on && m_size.isSquare();
    setFlags(cell, Crossing, on && canCross(cell));
}

void Maze::dropBrokenCrossing(Cell cell)
{
    if (has(cell, Crossing)) [[unlikely]]
        setCrossing(cell, true);
}

bool Maze::hasCrossingIn(Area area) const
{
    std::uint8_t used = 0;
    for (int z = 0; z < m_size.levels && mayHaveCrossings() && !area.isEmpty(); ++z) {
        for (int y = area.top; y < area.bottom; ++y) {
            for (const std::uint8_t cell : std::span(m_flags.row(m_size.rowOf({0, y, z})) + area.left, area.width()))
                used |= cell;
        }
    }
    return used & Crossing;
}

std::uint8_t Maze::usedFlags() const
{
    if (!m_size.isRound())
        return m_flags.usedBits();
    std::uint8_t used = 0;
    for (int row = 0; row < m_size.rowCount(); ++row) {
        const int stride = tilingOf(m_size).strideOf(m_size, row % m_size.height);
        const std::uint8_t* cells = m_flags.row(row);
        for (int x = 0; x < m_size.width; x += stride)
            used |= cells[x];
    }
    return used;
}

void Maze::setPassage(Cell cell, Direction direction, bool open, Origin origin)
{
    if (direction == Up || direction == Down)
        setStairs(std::min(cell, neighbour(cell, direction)), open, origin);
    else
        setWall(m_size.edgeOf(cell, direction), !open, origin);
}

void Maze::setWeight(Cell cell, int weight, Origin origin)
{
    if (!isFloor(cell))
        return;
    replaceBits(m_terrain, cell, 0xff, std::uint8_t(std::clamp(weight, 1, maxWeight) - 1));
    replaceBits(m_origins, cell, GrownTerrain, weight > 1 && origin == Origin::Grown ? GrownTerrain : 0);
    assert(isSoundAround(cell));
}

bool Maze::isGoal(Cell cell) const
{
    return std::ranges::binary_search(m_fixtures.goals, cell);
}

void Maze::setStart(std::optional<Cell> cell)
{
    if (!cell || m_size.hasCell(*cell))
        m_fixtures.start = cell;
}

void Maze::setGoal(Cell cell, bool on)
{
    setMember(m_fixtures.goals, cell, on && m_size.hasCell(cell));
}

void Maze::setPiece(Piece piece, bool on)
{
    setMember(m_fixtures.pieces, piece, on && m_size.hasCell(piece.cell));
}

void Maze::setFixtures(Fixtures fixtures)
{
    if (fixtures.start && !m_size.hasCell(*fixtures.start))
        fixtures.start.reset();
    normalise(fixtures.goals, [this](Cell goal) { return !m_size.hasCell(goal); });
    normalise(fixtures.pieces, [this](const Piece& piece) { return !m_size.hasCell(piece.cell); });
    normalise(fixtures.doors, [this](Edge door) { return !isEdge(m_size, door) || !isOutline(door); });
    if (!std::ranges::all_of(fixtures.drawnSolution, [this](Cell cell) { return m_size.hasCell(cell); }))
        fixtures.drawnSolution.clear();
    m_fixtures = std::move(fixtures);
    assert(hasSoundFixtures());
}

} // namespace mazewright
