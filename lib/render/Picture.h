// A whole maze as a picture, with a margin and its levels side by side.
#pragma once

#include "render/Sheet.h"

#include <QImage>

class QPainter;

namespace mazewright {

struct PictureOptions
{
    static constexpr int maxCellSize = 1000;

    int cellSize = 20; ///< In pixels.
    Style style = {};
    RunFrame frame = {};
    std::optional<Difference> difference = {};
};

class PictureLayout
{
public:
    static constexpr int maxSide = 32000;
    static constexpr std::int64_t maxPixels = 150'000'000;

    PictureLayout(Size size, int cellSize);

    /// 0 if no picture of this maze is within the limits.
    static int largestCellSize(Size size);
    /// Comfortable for a small maze, and still legible for a large one.
    static int usualCellSize(Size size);

    QSize pixels() const;
    QPoint originOf(int level) const;
    int margin() const { return m_margin; }
    Status checkLimits() const;
    /// Names the levels, if there are several.
    void paintCaptions(QPainter& painter, const Style& style) const;

private:
    bool fits() const;

    Size m_size;
    int m_cellSize;
    int m_margin;
    int m_columns;
};

Result<QImage> renderPicture(const Maze& maze, const PictureOptions& options, Progress& progress);
/// The same picture with no side much longer than `side`, for a maze of any size.
QImage renderThumbnail(const Maze& maze, const PictureOptions& options, int side, Progress& progress);

} // namespace mazewright
