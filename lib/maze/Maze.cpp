#include "maze/Maze.h"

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

/// Which of a cell's own two edges touch the mask, as wall flags.
std::uint8_t edgesAtMask(std::uint8_t here, std::uint8_t north, std::uint8_t west)
{
    return ((here | north) & Masked ? WallNorth : 0) | ((here | west) & Masked ? WallWest : 0);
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

Maze::Maze(Size size) : m_size(size), m_flags(size.width, size.rowCount()), m_terrain(m_flags), m_origins(m_flags) {}

Maze Maze::field(Size size)
{
    Maze maze(size);
    maze.setStart(Cell{});
    maze.setGoal(size.cellAt(size.cellCount() - 1), true);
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
    setWeight(cell, 1);
    setFlags(cell, Room | StairsUp, false);
    setFlags(neighbour(cell, Down), StairsUp, false);
}

void Maze::setBlock(Cell cell, bool on, Origin origin)
{
    if (has(cell, Masked))
        return;
    if (on)
        clearFloor(cell);
    setFlags(cell, Block, on, origin);
    assert(isSoundAround(cell));
}

void Maze::setMasked(Cell cell, bool on)
{
    if (!m_size.contains(cell) || has(cell, Masked) == on)
        return;
    clearFloor(cell);
    for (const Direction side : sideDirections) {
        const Edge edge = Edge::of(cell, side);
        setFlags(edge.cell, wallFlagOf(edge), false);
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
    const std::uint8_t inner = first.y > 0 ? wallFlags : std::uint8_t(WallWest);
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
    if (!(flag & wallFlags))
        m_origins.editRow(row)[x] ^= flag;
    assert(isSoundAround(m_size.cellAt(cell)));
}

void Maze::wallsOfRow(Cell first, std::span<std::uint8_t> walls) const
{
    const auto combine = [](std::uint8_t here, std::uint8_t north, std::uint8_t west) {
        return std::uint8_t((here & wallFlags) | ((here ^ north) & Masked ? WallNorth : 0) |
                            ((here ^ west) & Masked ? WallWest : 0));
    };
    const auto slowly = [&](int offset) {
        const Cell cell{first.x + offset, first.y, first.z};
        walls[offset] = combine(flags(cell), flags(neighbour(cell, North)), flags(neighbour(cell, West)));
    };

    const int count = int(walls.size());
    if (first.y > 0 && first.y < m_size.height) {
        const std::uint8_t* here = m_flags.row(m_size.rowOf(first)) + first.x;
        const std::uint8_t* north = m_flags.row(m_size.rowOf(first) - 1) + first.x;
        for (int offset = 1; offset < count - 1; ++offset)
            walls[offset] = combine(here[offset], north[offset], here[offset - 1]);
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
    const Cell other = neighbour(cell, direction);
    if (direction == Up || direction == Down)
        return has(std::min(cell, other), StairsUp);
    const Edge edge = Edge::of(cell, direction);
    return !isBarred(flags(edge.cell), flags(edge.otherCell()), wallFlagOf(edge));
}

void Maze::setPassage(Cell cell, Direction direction, bool open, Origin origin)
{
    if (direction == Up || direction == Down)
        setStairs(std::min(cell, neighbour(cell, direction)), open, origin);
    else
        setWall(Edge::of(cell, direction), !open, origin);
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
    if (!cell || m_size.contains(*cell))
        m_fixtures.start = cell;
}

void Maze::setGoal(Cell cell, bool on)
{
    setMember(m_fixtures.goals, cell, on && m_size.contains(cell));
}

void Maze::setPiece(Piece piece, bool on)
{
    setMember(m_fixtures.pieces, piece, on && m_size.contains(piece.cell));
}

void Maze::setFixtures(Fixtures fixtures)
{
    if (fixtures.start && !m_size.contains(*fixtures.start))
        fixtures.start.reset();
    normalise(fixtures.goals, [this](Cell goal) { return !m_size.contains(goal); });
    normalise(fixtures.pieces, [this](const Piece& piece) { return !m_size.contains(piece.cell); });
    normalise(fixtures.doors, [this](Edge door) { return !isOutline(door); });
    if (!std::ranges::all_of(fixtures.drawnSolution, [this](Cell cell) { return m_size.contains(cell); }))
        fixtures.drawnSolution.clear();
    m_fixtures = std::move(fixtures);
    assert(hasSoundFixtures());
}

void Maze::tidy(Area area)
{
    // A cell's rules look north and west, so a change reaches one further east and south.
    area = area.grown(1).intersected(m_size.area());
    const int width = m_size.width;
    const std::vector<std::uint8_t> outside(width, Masked);
    std::vector<std::uint8_t> west(width, Masked);
    std::vector<std::uint8_t> flags(width);
    std::vector<std::uint8_t> terrain(width);
    std::vector<std::uint8_t> origins(width);

    for (int z = 0; z < m_size.levels; ++z) {
        for (int y = area.top; y < area.bottom; ++y) {
            const int row = m_size.rowOf({0, y, z});
            const std::uint8_t* north = y > 0 ? m_flags.row(row - 1) : outside.data();
            const std::uint8_t* above = z + 1 < m_size.levels ? m_flags.row(row + m_size.height) : outside.data();
            std::copy_n(m_flags.row(row), width, flags.begin());
            std::copy_n(m_flags.row(row), width - 1, west.begin() + 1);
            std::copy_n(m_terrain.row(row), width, terrain.begin());
            std::uint8_t* here = flags.data();
            std::uint8_t* weights = terrain.data();
            const std::uint8_t* before = west.data();
            for (int x = area.left; x < area.right; ++x) {
                const std::uint8_t cell = here[x];
                const std::uint8_t solid = cell & solidFlags ? 0xff : 0;
                const std::uint8_t stray = edgesAtMask(cell, north[x], before[x]) | (cell & Masked ? Block : 0) |
                                           (solid & (Room | StairsUp)) | (above[x] & solidFlags ? StairsUp : 0);
                here[x] = cell & ~stray & allCellFlags;
                weights[x] = std::min<std::uint8_t>(weights[x], maxWeight - 1) & ~solid;
            }
            std::copy_n(m_origins.row(row), width, origins.begin());
            std::uint8_t* made = origins.data();
            for (int x = area.left; x < area.right; ++x)
                made[x] &= (here[x] & (wallFlags | Block | StairsUp)) | unknownBitsOf(here[x] & made[x]) |
                           (weights[x] ? GrownTerrain : 0);
            m_origins.setRow(row, origins);
            m_flags.setRow(row, flags);
            m_terrain.setRow(row, terrain);
        }
    }
    setFixtures(m_fixtures);
    assert(isSound({area, 0, m_size.levels}));
}

} // namespace mazewright
