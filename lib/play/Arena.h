// What stays fixed during a game: where a body fits, and how it gets along walls.
#pragma once

#include "maze/analysis/Distances.h"
#include "play/Scene.h"
#include "search/any-angle/FreeSpace.h"

namespace mazewright {

class Arena
{
public:
    struct Stride
    {
        Point to;
        bool touchedWall = false;
        bool isUnder = false;
    };

    /// `size` is half the runner's side.
    Arena(Maze maze, Cell start, double size, Progress& progress);

    const Maze& maze() const { return m_maze; }
    const MoveGrid& grid() const { return m_grid; }
    /// Only on a plain grid.
    const FreeSpace& space(int level) const { return m_spaces[level]; }
    CellIndex indexOf(Cell cell) const { return m_maze.size().indexOf(cell); }
    Place placeOf(Cell cell) const { return {m_maze.size().centreOf(cell), cell.z}; }
    Cell cellOf(Place place) const { return m_maze.size().cellUnder(place.at, place.level); }
    /// Whether the runner can get there at all.
    bool isReachable(Cell cell) const { return m_maze.size().contains(cell) && m_fromStart[indexOf(cell)] >= 0; }

    /// Goes straight, up to the first wall.
    Stride advance(Place from, double heading, double length) const;
    /// Slides along walls, and round the corner of an opening that was nearly met.
    Stride steer(Place from, double heading, double length) const;

private:
    Point slide(Place from, Point step) const;
    Stride roll(Place from, double heading, double length, bool slides) const;

    Maze m_maze;
    double m_size;
    MoveGrid m_grid;
    Distances m_fromStart;
    std::vector<FreeSpace> m_spaces;
};

} // namespace mazewright
