#include "maze/Geometry.h"

namespace mazewright {

Area Area::intersected(Area other) const
{
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
}

Area Area::united(Area other) const
{
    if (isEmpty() || other.isEmpty())
        return isEmpty() ? other : *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
}

Result<Size> Size::checked(std::int64_t width, std::int64_t height, std::int64_t levels)
{
    if (width < 1 || height < 1 || width > maxSide || height > maxSide)
        return Error{Phrase("Maze", "A maze has from 1 to %1 cells a side.").arg(maxSide)};
    if (levels < 1 || levels > maxLevels)
        return Error{Phrase("Maze", "A maze has from 1 to %1 levels.").arg(maxLevels)};
    if (width * height * levels > maxCells)
        return Error{Phrase("Maze", "A maze has at most %1 cells in all.").arg(maxCells)};
    return Size{int(width), int(height), int(levels)};
}

std::string textOf(Cell cell)
{
    using std::to_string;
    return '(' + to_string(cell.x) + ", " + to_string(cell.y) + (cell.z ? ", " + to_string(cell.z) : "") + ')';
}

std::string textOf(Size size)
{
    using std::to_string;
    return to_string(size.width) + " × " + to_string(size.height) +
           (size.levels > 1 ? " × " + to_string(size.levels) : "");
}

} // namespace mazewright
