#include "maze/editing/Markers.h"

namespace mazewright {

Marker moveMarker(Maze& maze, Marker marker, Cell target)
{
    const bool isTaken = marker.kind == Marker::Goal
                             ? maze.isGoal(target)
                             : marker.kind == Marker::GamePiece &&
                                   std::ranges::binary_search(maze.fixtures().pieces, target, {}, &Piece::cell);
    if (isTaken || !maze.isFloor(target))
        return marker;
    if (marker.kind == Marker::Start)
        maze.setStart(target);
    // A fruit that stands for a goal takes it along.
    if (marker.kind == Marker::Goal ||
        (marker.kind == Marker::GamePiece && maze.goals().size() > 1 && maze.isGoal(marker.cell))) {
        maze.setGoal(marker.cell, false);
        maze.setGoal(target, true);
    }
    if (marker.kind == Marker::GamePiece) {
        maze.setPiece(marker.piece, false);
        marker.piece.cell = target;
        maze.setPiece(marker.piece, true);
    }
    marker.cell = target;
    return marker;
}

} // namespace mazewright
