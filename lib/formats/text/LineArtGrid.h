// Finds the drawing in a text, and cuts it into levels of alternating post lines and cell lines.
#pragma once

#include "base/Result.h"
#include "formats/Source.h"

namespace mazewright {

struct LineArtGrid
{
    int pitch = 4; ///< Columns from one post to the next.
    int width = 0;
    /// Lines begin at the first post, and may be short.
    std::vector<std::vector<TextLine>> levels;

    static bool isIn(const Source& source);
    static Result<LineArtGrid> find(const Source& source);
};

bool isBoxDrawing(QChar character);
bool isArrow(QChar character);
bool isHorizontalStroke(QChar character);

} // namespace mazewright
