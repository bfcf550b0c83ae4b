// What drawing one part of a maze needs to know about the rest: how many stairs there are, and whether any wall is
// grown. A row is counted when it is first asked about, and again only where an edit lands.
#pragma once

#include "maze/Maze.h"

namespace mazewright {

class RowCensus
{
public:
    void invalidate(Area area);

    /// The stairs that lead up from a row, as Size::rowOf() numbers them.
    int flightsIn(const Maze& maze, int row) { return entry(maze, row).flights; }
    /// Whether more flights than `count` begin or end on the level.
    bool hasMoreFlightsThan(const Maze& maze, int level, int count);
    bool hasGrownWalls(const Maze& maze, int level);

private:
    struct Entry
    {
        std::uint16_t flights = 0;
        bool hasGrownWalls = false;
        bool isValid = false;
    };

    const Entry& entry(const Maze& maze, int row);

    Size m_size{0, 0, 0};
    std::vector<Entry> m_rows;
};

} // namespace mazewright
