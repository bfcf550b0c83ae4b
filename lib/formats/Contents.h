// The kinds of things that a maze holds, so that an export can say beforehand what it would lose.
#pragma once

#include "maze/Maze.h"

namespace mazewright {

enum Content : unsigned {
    ThinWalls = 1 << 0,
    Blocks = 1 << 1,
    Terrain = 1 << 2,
    Levels = 1 << 3,
    Mask = 1 << 4,
    Rooms = 1 << 5,
    Pieces = 1 << 6,
    Doors = 1 << 7,
    Markers = 1 << 8, ///< Those of the contest rule.
    // Two things in one cell, where text has room for one.
    CoveredTerrain = 1 << 9,
    CoveredMarks = 1 << 10,

    /// Markers other than those that the contest rule implies.
    OwnMarkers = 1 << 11,

    DrawnSolution = 1 << 12,

    // Where markers are lacking, reading may add some: by contest rule, at two doors, or at two gaps between blocks.
    NoMarkers = 1 << 13,
    UnmarkedDoors = 1 << 14,
    UnmarkedGaps = 1 << 15,

    Crossings = 1 << 16,
    OtherTilings = 1 << 17, ///< They cannot be lost, only refused.
    Everything = (1 << 18) - 1,
};

/// By contest rule the start is at the bottom left, and the goals are the centre cells.
Fixtures contestMarkers(Size size);

/// Names what the maze has beyond the `held` kinds.
std::vector<Phrase> losses(const Maze& maze, unsigned held);

} // namespace mazewright
