// The one model of a maze. It is a value: copies are cheap, and a copy is a snapshot that another thread may read.
#pragma once

#include "base/Table.h"
#include "maze/Geometry.h"
#include "maze/Plane.h"

#include <optional>
#include <span>
#include <vector>

namespace mazewright {

/// The bits of a cell's byte. Files store them as they are.
enum CellFlag : std::uint8_t {
    WallNorth = 1, ///< Or north-west, on a cell that has that side.
    WallWest = 2,
    Block = 4,
    Masked = 8,
    Room = 16,
    StairsUp = 32,
    WallNorthEast = 64, ///< Not among squares.
    Crossing = 128,     ///< A tunnel leads under the two walls of this corridor. Only among squares.
};
constexpr std::uint8_t squareWallFlags = WallNorth | WallWest;
constexpr std::uint8_t wallFlags = squareWallFlags | WallNorthEast;
constexpr std::uint8_t solidFlags = Block | Masked;

/// The one rule of where a side move is barred, from the flags of the cell that stores `wall` and of the cell beyond
/// it. It has no branch, so that loops over rows handle many cells at once.
constexpr bool isBarred(std::uint8_t owner, std::uint8_t beyond, CellFlag wall, std::uint8_t solid = solidFlags)
{
    return std::uint8_t((owner & (solid | wall)) | (beyond & solid)) != 0;
}

/// Which of a square's own two edges touch the mask, as wall flags.
constexpr std::uint8_t edgesAtMask(std::uint8_t here, std::uint8_t north, std::uint8_t west)
{
    return ((here | north) & Masked ? WallNorth : 0) | ((here | west) & Masked ? WallWest : 0);
}

/// Who made a wall, a block, stairs or terrain. Generators replace only what is grown.
enum class Origin {
    Drawn,
    Grown,
    Unknown, ///< A wall from a file that does not say. It is kept as if it were drawn.
};

template <>
std::span<const Choice<Origin>> choices();

/// The bits of a cell's byte of origins, each set only where its subject exists. Walls are mostly grown and the rest
/// mostly drawn, so the bits mark the exceptions, and most bands of the plane are never written.
enum OriginFlag : std::uint8_t {
    KeptNorth = WallNorth, ///< Drawn or unknown.
    KeptWest = WallWest,
    GrownBlock = Block,
    UnknownNorth = 8,
    UnknownWest = 16,
    GrownStairs = StairsUp,
    KeptNorthEast = WallNorthEast,
    GrownTerrain = 128,
};
/// The Unknown bits of some wall flags.
constexpr std::uint8_t unknownBitsOf(std::uint8_t flags)
{
    return std::uint8_t((flags & squareWallFlags) * UnknownNorth);
}
/// The other way round.
constexpr std::uint8_t wallsOfUnknownBits(std::uint8_t origins)
{
    return origins / UnknownNorth & squareWallFlags;
}

enum class PlaneKind { Flags, Terrain, Origins };
/// In the order in which files store them.
constexpr std::array<PlaneKind, 3> allPlaneKinds{PlaneKind::Flags, PlaneKind::Terrain, PlaneKind::Origins};

enum class PieceKind { Fruit, Rival, Ghost };
template <>
std::span<const Choice<PieceKind>> choices();

struct Piece
{
    static constexpr double maxValue = 10'000;

    Cell cell;
    PieceKind kind = PieceKind::Fruit;
    double weight = 1; ///< What a fruit scores.
    // In cells, where they differ from the game's rules.
    std::optional<double> speed = {};
    std::optional<double> reach = {};

    auto operator<=>(const Piece&) const = default;
};

/// What is too rare to deserve a bit in every cell. All lists but the drawn solution are sorted, and hold nothing
/// twice.
struct Fixtures
{
    std::optional<Cell> start = {};
    std::vector<Cell> goals = {};
    std::vector<Piece> pieces = {};
    std::vector<Edge> doors = {};
    std::vector<Cell> drawnSolution = {}; ///< For generators to build around.

    /// Carries everything to where `move(cell)` says, which must keep neighbours together.
    template <class Move>
    Fixtures moved(Move move) const
    {
        Fixtures result = *this;
        if (start)
            result.start = move(*start);
        std::ranges::transform(goals, result.goals.begin(), move);
        std::ranges::transform(drawnSolution, result.drawnSolution.begin(), move);
        for (Piece& piece : result.pieces)
            piece.cell = move(piece.cell);
        for (Edge& door : result.doors) {
            // Only squares are ever turned this way.
            const Cell other = move(door.otherCell());
            door.cell = move(door.cell);
            door = other == door.otherCell() ? door : Edge::betweenCells(door.cell, other);
        }
        return result;
    }

    bool operator==(const Fixtures&) const = default;
};

constexpr CellFlag wallFlagOf(Edge edge)
{
    return edge.side == West ? WallWest : edge.side == NorthEast ? WallNorthEast : WallNorth;
}

/// Where Maze::field() puts it.
Cell usualGoalOf(Size size);

inline Phrase needsPlainGrid()
{
    return Phrase("Maze", "This needs square cells without crossings.");
}

/// Edges between two cells of the shape have wall bits. The *outline*, between the shape and what is masked or outside,
/// is a wall wherever it has no door. Solid cells hold no terrain, room or stairs. Setters ignore what lies outside.
/// They keep these rules, and so does RowEditor, which changes many cells at once.
class Maze
{
public:
    static constexpr int maxWeight = 255;

    Maze() : Maze(Size()) {}
    explicit Maze(Size size);
    /// An empty field with a start at the top left and a goal at the bottom right, or in the centre if it is round.
    static Maze field(Size size);

    Size size() const { return m_size; }

    /// Cells outside read as masked, and so do the columns that a ring skips.
    std::uint8_t flags(Cell cell) const
    {
        return m_size.contains(cell) ? m_flags.row(m_size.rowOf(cell))[cell.x] : std::uint8_t(Masked);
    }
    bool has(Cell cell, CellFlag flag) const { return flags(cell) & flag; }
    /// Up or down.
    bool hasStairs(Cell cell) const { return has(cell, StairsUp) || has(neighbour(cell, Down), StairsUp); }
    bool isFloor(Cell cell) const { return !(flags(cell) & solidFlags); }
    void setBlock(Cell cell, bool on, Origin origin = Origin::Drawn);
    void setMasked(Cell cell, bool on);
    void setRoom(Cell cell, bool on);
    /// Links `cell` with the one above it, if both are floor.
    void setStairs(Cell cell, bool on, Origin origin = Origin::Drawn);

    bool isOutline(Edge edge) const { return has(edge.cell, Masked) != has(m_size.beyond(edge), Masked); }
    bool hasWall(Edge edge) const;
    /// On the outline, this closes or opens a door.
    void setWall(Edge edge, bool on, Origin origin = Origin::Drawn);
    /// hasWall() for the north and west edges of a run of squares, as wall flags; they may reach one past the maze.
    void wallsOfRow(Cell first, std::span<std::uint8_t> walls) const;
    /// Gives a run of cells the wall flags in `walls`, as grown walls. Kept walls and the outline stay as they are.
    void setGrownWalls(Cell first, std::span<const std::uint8_t> walls);
    /// Puts up or takes down a grown wall, block or flight of stairs, where there is room for one. For replays, which
    /// take millions of steps at a time.
    void toggleGrown(CellIndex cell, CellFlag flag);
    /// Takes down or puts up the wall, or the stairs, that way.
    void setPassage(Cell cell, Direction direction, bool open, Origin origin = Origin::Drawn);
    /// Whether a side move or stairs lead from `cell` that way.
    bool isPassage(Cell cell, Direction direction) const;

    /// Whether it is a square of straight corridor, with floor that is no crossing behind both its walls.
    bool canCross(Cell cell) const;
    /// A crossing goes by itself when it can no longer be one.
    void setCrossing(Cell cell, bool on);
    /// Whether a tunnel begins at that side of the cell.
    bool hasTunnel(Cell cell, Direction side) const
    {
        return m_size.isSquare() && has(neighbour(cell, side), Crossing) && hasWall(Edge::of(cell, side));
    }
    /// Squares without crossings, which is what diagonal moves and some solvers and formats need.
    bool isPlainGrid() const { return m_size.isSquare() && !(mayHaveCrossings() && m_flags.usedBits() & Crossing); }
    /// False is certain, and is known without reading any cell.
    bool mayHaveCrossings() const { return m_hadCrossing.value; }
    /// On any level.
    bool hasCrossingIn(Area area) const;
    /// Every flag that any cell has.
    std::uint8_t usedFlags() const;

    int weight(Cell cell) const { return m_size.contains(cell) ? m_terrain.row(m_size.rowOf(cell))[cell.x] + 1 : 1; }
    void setWeight(Cell cell, int weight, Origin origin = Origin::Drawn);

    std::uint8_t origins(Cell cell) const
    {
        return m_size.contains(cell) ? m_origins.row(m_size.rowOf(cell))[cell.x] : 0;
    }
    /// Of an inner wall that stands.
    Origin originOf(Edge wall) const;
    /// Whether a wall stands there that no generator may take down.
    bool isKept(Edge edge) const { return origins(edge.cell) & wallFlagOf(edge); }

    const Fixtures& fixtures() const { return m_fixtures; }
    const std::optional<Cell>& start() const { return m_fixtures.start; }
    const std::vector<Cell>& goals() const { return m_fixtures.goals; }
    bool isGoal(Cell cell) const;
    bool isMarked(Cell cell) const { return cell == start() || isGoal(cell); }
    void setStart(std::optional<Cell> cell);
    void setGoal(Cell cell, bool on);
    void setPiece(Piece piece, bool on);
    /// Sorts the lists, and drops what lies outside the maze and doors that are not on the outline.
    void setFixtures(Fixtures fixtures);

    /// Whole rows, for code that visits every cell.
    const Plane& flagPlane() const { return m_flags; }
    /// Each weight less one.
    const Plane& terrainPlane() const { return m_terrain; }
    const Plane& originPlane() const { return m_origins; }
    const Plane& plane(PlaneKind kind) const { return this->*memberFor(kind); }

    /// Whether the rules above hold, as they always should. It reads every cell.
    bool isSound() const;

    bool operator==(const Maze&) const = default;

private:
    friend class MazeDiff;
    friend class RowEditor;

    static Plane Maze::* memberFor(PlaneKind kind)
    {
        return kind == PlaneKind::Flags     ? &Maze::m_flags
               : kind == PlaneKind::Terrain ? &Maze::m_terrain
                                            : &Maze::m_origins;
    }

    /// Drops whatever in `area`, on any level, breaks the rules above.
    void tidy(Area area);
    /// For each column of a row that is not of squares, the wall flags of its edges between two cells of the shape.
    void innerEdgesOfRow(int y, int z, std::span<std::uint8_t> edges) const;
    void maskSkippedColumns(int y, int z);
    void dropBrokenCrossing(Cell cell);

    // For assertions, each of which costs no more than the change that it checks.
    bool isSound(Site site) const;
    bool isSoundAround(Cell cell) const;
    bool hasSoundFixtures() const;

    void setFlags(Cell cell, std::uint8_t flags, bool on, Origin origin = Origin::Drawn);
    void replaceBits(Plane& plane, Cell cell, std::uint8_t mask, std::uint8_t bits) const;
    void clearFloor(Cell cell);

    /// What a maze remembers of its past, which plays no part in comparing it.
    struct Hint
    {
        bool value = false;
        bool operator==(const Hint&) const { return true; }
    };

    Size m_size;
    Hint m_hadCrossing;
    Plane m_flags;
    Plane m_terrain;
    Plane m_origins;
    Fixtures m_fixtures;
};

} // namespace mazewright
