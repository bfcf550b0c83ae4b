// Goes along the edges of cells that are not squares, for pixels and for vectors.
#pragma once

#include "maze/Maze.h"
#include "maze/tilings/CellRuns.h"
#include "maze/tilings/Posts.h"

namespace mazewright {

/// What lies beyond each side of the cells of a run.
class RunSides
{
public:
    struct Side
    {
        Direction direction;
        std::uint8_t wall;          ///< 0 if the cell beyond stores it.
        const std::uint8_t* beyond; ///< Null outside.
    };

    RunSides(const Maze& maze, const CellRun& run)
    {
        const Size size = maze.size();
        for (const Direction side : size.sidesOf(run.first)) {
            const Cell other = size.neighbour(run.first, side);
            m_sides[m_count++] = {side, std::uint8_t(storesWall(side) ? wallFlagOf({other, side}) : 0),
                                  size.contains(other) ? maze.flagPlane().row(size.rowOf(other)) + other.x : nullptr};
        }
    }

    std::span<const Side> all() const { return std::span(m_sides).first(m_count); }

private:
    std::array<Side, Up> m_sides{};
    std::size_t m_count = 0;
};

/// Calls `visit(way, hasWall, isKept)` once for each edge of the shape's cells in a row of the area, so that edges
/// which follow one another come one after another. Edges without a wall are left out unless `withOpen`.
template <class Visit>
void forEachEdgeInRow(const Maze& maze, Area area, int y, int level, bool withOpen, Visit visit)
{
    const Size size = maze.size();
    const std::uint8_t* flags = maze.flagPlane().row(size.rowOf({0, y, level}));
    const std::uint8_t* origins = maze.originPlane().row(size.rowOf({0, y, level}));
    forEachRun(size, y, level, area.left, area.right, [&](const CellRun& run) {
        const RunSides sides(maze, run);
        for (int offset = 0; offset < run.count * run.step; offset += run.step) {
            const Cell cell{run.first.x + offset, y, level};
            if (flags[cell.x] & Masked)
                continue;
            for (const auto& [side, wall, beyond] : sides.all()) {
                if (!beyond || beyond[offset] & Masked) [[unlikely]] {
                    if (const bool isShut = maze.hasWall(size.edgeOf(cell, side)); isShut || withOpen)
                        visit(HalfEdge{cell, side}, isShut, false);
                } else if (wall & (withOpen ? wallFlags : flags[cell.x])) {
                    visit(HalfEdge{cell, side}, (flags[cell.x] & wall) != 0, (origins[cell.x] & wall) != 0);
                }
            }
        }
    });
}

} // namespace mazewright
