#include "maze/editing/Clearing.h"

namespace mazewright {
namespace {

/// Sets each byte of `plane` in the site to `combine(byte, byte of other)`.
template <class Combine>
void rewrite(Plane& plane, const Plane& other, Size size, Site site, Combine combine)
{
    std::vector<std::uint8_t> line(size.width);
    const auto part = std::span(line).subspan(site.area.left, site.area.width());
    for (int z = site.firstLevel; z < site.endLevel; ++z) {
        for (int y = site.area.top; y < site.area.bottom; ++y) {
            const int row = size.rowOf({0, y, z});
            std::copy_n(plane.row(row), line.size(), line.begin());
            std::transform(part.begin(), part.end(), other.row(row) + site.area.left, part.begin(), combine);
            plane.setRow(row, line);
        }
    }
}

} // namespace

void clearGrown(Maze& maze, Product product, Site site)
{
    using Byte = std::uint8_t;
    if (product == Product::Terrain) {
        rewrite(maze.terrainPlane(), maze.originPlane(), maze.size(), site,
                [](Byte weight, Byte origins) { return origins & GrownTerrain ? 0 : weight; });
    } else if (product == Product::Blocks) {
        rewrite(maze.flagPlane(), maze.originPlane(), maze.size(), site,
                [](Byte flags, Byte origins) { return flags & ~(origins & GrownBlock); });
    } else {
        rewrite(maze.flagPlane(), maze.originPlane(), maze.size(), site,
                [](Byte flags, Byte origins) { return flags & ~(~origins & wallFlags); });
        // Stairs that lead out of the site's top level are not its own.
        rewrite(maze.flagPlane(), maze.originPlane(), maze.size(), {site.area, site.firstLevel, site.endLevel - 1},
                [](Byte flags, Byte origins) { return flags & ~(origins & GrownStairs); });
    }
    maze.tidy(site.area);
}

void clearWalls(Maze& maze)
{
    rewrite(maze.flagPlane(), maze.originPlane(), maze.size(), Site::wholeOf(maze.size()),
            [](std::uint8_t flags, std::uint8_t) { return flags & ~wallFlags; });
    maze.tidy(maze.size().area());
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
    rewrite(maze.originPlane(), maze.flagPlane(), maze.size(), site.value_or(Site::wholeOf(maze.size())),
            [=](std::uint8_t origins, std::uint8_t flags) {
                const std::uint8_t unknown = origins / UnknownNorth;
                const std::uint8_t walls = wallFlags & (when(from == Origin::Grown, flags & ~origins) |
                                                        when(from == Origin::Drawn, origins & ~unknown) |
                                                        when(from == Origin::Unknown, unknown));
                return (origins & ~walls & ~unknownBitsOf(walls)) | when(to != Origin::Grown, walls) |
                       when(to == Origin::Unknown, unknownBitsOf(walls));
            });
}

} // namespace mazewright
