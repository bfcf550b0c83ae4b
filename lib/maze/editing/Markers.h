// The start, the goals and the pieces, as things of one kind that can be picked up and moved.
#pragma once

#include "maze/Maze.h"

namespace mazewright {

struct Marker
{
    enum Kind { Start, Goal, GamePiece };

    Kind kind = Start;
    Cell cell;
    Piece piece = {}; ///< For that kind.

    bool operator==(const Marker&) const = default;
};

/// In the order in which they are painted.
template <class Visit>
void forEachMarker(const Maze& maze, Visit visit)
{
    const std::vector<Piece>& pieces = maze.fixtures().pieces;
    for (const Piece& piece : pieces)
        visit(Marker{Marker::GamePiece, piece.cell, piece});
    for (const Cell goal : maze.goals()) {
        // Where many goals are fruit, the fruit stands for them.
        if (maze.goals().size() == 1 || !std::ranges::binary_search(pieces, goal, {}, &Piece::cell))
            visit(Marker{Marker::Goal, goal});
    }
    if (maze.start())
        visit(Marker{Marker::Start, *maze.start()});
}

/// Returns the marker where it then stands. It goes only onto floor that holds no other of its kind.
Marker moveMarker(Maze& maze, Marker marker, Cell target);

} // namespace mazewright
