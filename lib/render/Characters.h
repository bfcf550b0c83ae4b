// The runner, fruit, rivals and ghosts, as vectors.
#pragma once

#include "maze/Maze.h"
#include "play/Automaton.h"

#include <QPainter>

namespace mazewright {

struct Pose
{
    QPointF centre;
    double radius;
    double heading = 180; ///< In compass degrees.
    double seconds = 0;   ///< Into its animation.
};

void paintPiece(QPainter& painter, PieceKind kind, const Pose& pose);
/// `height` runs from 0 on the ground to 1 at the top of a jump.
void paintRunner(QPainter& painter, Animation animation, const Pose& pose, double height = 0);

} // namespace mazewright
