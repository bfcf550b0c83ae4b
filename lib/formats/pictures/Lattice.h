// Finds the square grid in a picture of a maze. The lengths of runs of wall and floor give a first guess at its pitch;
// the pitch at which all edges of walls fall into step gives the exact one, which need be no whole number.
#pragma once

#include "formats/Format.h"
#include "formats/pictures/Ink.h"

namespace mazewright {

struct GridLines
{
    double first = 0; ///< The first grid line, in pixels.
    double pitch = 1;
    int count = 0;   ///< Of cells.
    double wall = 0; ///< The thickness of a line.

    double at(double line) const { return first + line * pitch; }
};

struct Lattice
{
    Drawing drawing;
    GridLines across;
    GridLines down;
    bool isGuess = false; ///< No grid was found, and not for lack of room between the pixels.

    QRectF rect() const
    {
        return {QPointF(across.first, down.first), QPointF(across.at(across.count), down.at(down.count))};
    }
};

Lattice findLattice(const Ink& ink, const ImportOptions& options, Progress& progress);

} // namespace mazewright
