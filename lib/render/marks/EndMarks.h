// The start and the goals as a printed maze has them: an arrow or a picture outside an opening, and a dot, a star or
// the picture where there is none.
#pragma once

#include "render/RenderRequest.h"

#include <QImage>

class QPainter;

namespace mazewright {

struct EndMarks
{
    bool areShown = false;
    QImage startPicture = {};
    QImage goalPicture = {};
    double mazeAngle = 0; ///< By which the maze is turned, in degrees. Pictures stay upright.
};

/// `room` is how far they may reach beyond the maze, in the projection's units.
void paintEnds(QPainter& painter, const RenderRequest& request, const Projection& projection, const EndMarks& marks,
               double room);
QRectF boundsOfEnds(const RenderRequest& request, const Projection& projection, const EndMarks& marks, double room);

} // namespace mazewright
