#include "maze/editing/Clearing.h"

#include "maze/RowEditor.h"

namespace mazewright {
namespace {

/// Sets each byte of one plane in the site to `combine(byte, byte of the other plane, level)`.
template <class Combine>
void rewrite(Maze& maze, PlaneKind kind, PlaneKind other, Site site, Combine combine)
{
    RowEditor editor(maze);
    std::vector<std::uint8_t> line(site.area.width());
    for (int z = site.firstLevel; z < site.endLevel; ++z) {
        for (int y = site.area.top; y < site.area.bottom; ++y) {
            const Cell first{site.area.left, y, z};
            const std::uint8_t* own = maze.plane(kind).row(maze.size().rowOf(first)) + first.x;
            const std::uint8_t* others = maze.plane(other).row(maze.size().rowOf(first)) + first.x;
            std::transform(own, own + line.size(), others, line.begin(),
                           [=](std::uint8_t a, std::uint8_t b) { return combine(a, b, z); });
            editor.write(kind, first, line);
        }
    }
    maze = editor.finish();
}

} // namespace

void clearGrown(Maze& maze, Product product, Site site)
{
    using Byte = std::uint8_t;
    if (product == Product::Terrain) {
        rewrite(maze, PlaneKind::Terrain, PlaneKind::Origins, site,
                [](Byte weight, Byte origins, int) { return origins & GrownTerrain ? 0 : weight; });
    } else if (product == Product::Blocks) {
        rewrite(maze, PlaneKind::Flags, PlaneKind::Origins, site,
                [](Byte flags, Byte origins, int) { return flags & ~(origins & GrownBlock); });
    } else {
        rewrite(maze, PlaneKind::Flags, PlaneKind::Origins, site,
                [top = site.endLevel - 1](Byte flags, Byte origins, int level) {
                    // Stairs that lead out of the site's top level are not its own.
                    const Byte stairs = level < top ? GrownStairs : 0;
                    return flags & ~(~origins & wallFlags) & ~(origins & stairs);
                });
    }
}

void clearWalls(Maze& maze)
{
    rewrite(maze, PlaneKind::Flags, PlaneKind::Origins, Site::wholeOf(maze.size()),
            [](std::uint8_t flags, std::uint8_t, int) { return flags & ~wallFlags; });
}

void clearAllButMarkers(Maze& maze)
{
    Maze empty(maze.size());
    empty.setFixtures({.start = maze.start(), .goals = maze.goals()});
    maze = empty;
}

bool hasWallsOfUnknownOrigin(const Maze& maze)
{
    return maze.originPlane().usedBits() & unknownBitsOf(wallFlags);
}

bool hasGrownWalls(const Maze& maze, Site site)
{
    Maze cleared = maze;
    clearGrown(cleared, Product::Walls, site);
    return cleared != maze;
}

void reassignWalls(Maze& maze, Origin from, Origin to, std::optional<Site> site)
{
    const auto when = [](bool holds, std::uint8_t bits) { return std::uint8_t(holds ? bits : 0); };
    rewrite(maze, PlaneKind::Origins, PlaneKind::Flags, site.value_or(Site::wholeOf(maze.size())),
            [=](std::uint8_t origins, std::uint8_t flags, int) {
                const std::uint8_t unknown = wallsOfUnknownBits(origins);
                const std::uint8_t walls = wallFlags & (when(from == Origin::Grown, flags & ~origins) |
                                                        when(from == Origin::Drawn, origins & ~unknown) |
                                                        when(from == Origin::Unknown, unknown));
                return (origins & ~walls & ~unknownBitsOf(walls)) | when(to != Origin::Grown, walls) |
                       when(to == Origin::Unknown, unknownBitsOf(walls));
            });
}

} // namespace mazewright
