// What is to be drawn, and where its cells land.
#pragma once

#include "maze/analysis/Shading.h"
#include "maze/tilings/Tiling.h"
#include "render/Style.h"
#include "search/Run.h"

#include <QRectF>

#include <cmath>

namespace mazewright {

/// A second search, set against the first.
struct Difference
{
    RunFrame other;
    std::vector<Cell> partings;
};

/// One level of a maze, with a search on it.
struct RenderRequest
{
    const Maze& maze;
    int level;
    const Style& style;
    const RunFrame& frame;
    const Difference* difference = nullptr;
    const Shading* shading = nullptr; ///< Of a maze of this size.
    bool isInPlay = false;            ///< The game draws the pieces, and the runner for the start.

    /// After a flood fill's way back, only the path stands out.
    bool isFaded() const { return frame.showsWholePath() && frame.run->solver->numbers == CellNumbers::Wave; }
};

/// From the maze to the pixels of the device.
struct Projection
{
    double scale = 1;
    QPointF origin;
    Size size = {}; ///< Of the maze, for its tiling.

    QPointF map(Point point) const { return origin + scale * QPointF(point.x, point.y); }
    QPointF centre(Cell cell) const { return map(size.centreOf(cell)); }
    /// A square, or one as large about the centre of any other cell.
    QRectF box(Cell cell) const { return {map(size.centreOf(cell) - Point{0.5, 0.5}), QSizeF(scale, scale)}; }
    /// Among squares.
    QRectF boxOf(Area area) const
    {
        return {map({double(area.left), double(area.top)}), scale * QSizeF(area.width(), area.height())};
    }
    int column(double x) const { return int(std::floor(origin.x() + x * scale + 0.5)); }
    int row(double y) const { return int(std::floor(origin.y() + y * scale + 0.5)); }

    Point unmap(QPointF pixel) const { return {(pixel.x() - origin.x()) / scale, (pixel.y() - origin.y()) / scale}; }

    /// The cells of the maze that a rectangle of pixels touches, and maybe some more.
    std::vector<Area> areasIn(const QRectF& pixels) const
    {
        std::vector<Area> areas =
            size.isSquare() ? std::vector{cellsIn(pixels)}
                            : tilingOf(size).areasIn(size, unmap(pixels.topLeft()), unmap(pixels.bottomRight()));
        for (Area& area : areas)
            area = area.intersected(size.area());
        return areas;
    }

    /// The squares that a rectangle of pixels touches, whether or not the maze has them.
    Area cellsIn(const QRectF& pixels) const
    {
        const QRectF cells((pixels.topLeft() - origin) / scale, pixels.size() / scale);
        const QRect whole = cells.toAlignedRect();
        return {whole.left(), whole.top(), whole.right() + 1, whole.bottom() + 1};
    }
};

} // namespace mazewright
