// A whole maze as a picture, with a margin and its levels side by side.
#pragma once

#include "render/RenderRequest.h"

#include "language/Language.h"
#include <QImage>

class QPainter;

namespace mazewright {

struct PictureOptions
{
    static constexpr int maxCellSize = 1000;

    int cellSize = 20; ///< In pixels.
    Style style = {};
    RunFrame frame = {};
    /// Opens the border beside a start or a goal that stands at it.
    bool openEnds = true;
    std::shared_ptr<const Difference> difference = {};
    /// For captions in another language than the current one.
    std::function<QString(const Phrase&)> translate = [](const Phrase& phrase) { return translated(phrase); };
};

struct PictureLimits
{
    int side = 32000;
    std::int64_t pixels = 150'000'000;
    int usualSide = 4000;
    int cells = Size::maxCells;
};
/// A vector picture's cost is in its cells.
constexpr PictureLimits vectorLimits{
    .side = 1'000'000, .pixels = 1'000'000'000'000, .usualSide = 20000, .cells = 4'200'000};

class PictureLayout
{
public:
    PictureLayout(Size size, int cellSize);

    /// 0 if no picture of this maze is within the limits.
    static int largestCellSize(Size size, const PictureLimits& limits = {});
    /// Comfortable for a small maze, and still legible for a large one.
    static int usualCellSize(Size size, const PictureLimits& limits = {});

    QSize pixels() const;
    QPoint originOf(int level) const;
    int margin() const { return m_margin; }
    QSize levelPixels() const { return m_level; }
    Status checkLimits(const PictureLimits& limits = {}) const;
    /// Names the levels, if there are several.
    void paintCaptions(QPainter& painter, const PictureOptions& options) const;

private:
    bool fits(const PictureLimits& limits) const;

    Size m_size;
    QSize m_level; ///< The pixels of one.
    int m_margin;
    int m_columns;
};

/// As PictureOptions::openEnds has it.
Maze withOpenEnds(Maze maze);

Result<QImage> renderPicture(const Maze& maze, const PictureOptions& options, Progress& progress);
/// The same picture as vectors, fitted into the middle of `box`.
void paintPicture(QPainter& painter, const QRectF& box, const Maze& maze, const PictureOptions& options,
                  Progress& progress);
/// The same picture scaled to fit into so many pixels, for a maze of any size.
QImage renderThumbnail(const Maze& maze, const PictureOptions& options, QSize room, Progress& progress);

} // namespace mazewright
