// A whole maze as a picture, with a margin and its levels side by side.
#pragma once

#include "language/Language.h"
#include "render/marks/EndMarks.h"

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
    QString font = {}; ///< Of captions; empty for the usual one.
    EndMarks ends = {};
    double margin = 1; ///< In cells.
    int columns = 0;   ///< Of levels; 0 leaves it to the layout.

    double cellMm = 0;                ///< 0 if the picture has no true size, or fills its paper.
    std::optional<QSizeF> paper = {}; ///< In points.
    Heading heading = {};             ///< Shown on paper.

    /// The rest stays as it is by default.
    static PictureOptions of(const Look& look, const Maze& maze, bool isTransparent = false);
};

struct PictureLimits
{
    int side = 32000;
    std::int64_t pixels = 150'000'000;
    int usualSide = 4000;
    int cells = Size::maxCells;
    bool areOfVectors = false;
};
/// A vector picture's cost is in its cells.
constexpr PictureLimits vectorLimits{
    .side = 1'000'000, .pixels = 1'000'000'000'000, .usualSide = 20000, .cells = 4'200'000, .areOfVectors = true};

class PictureLayout
{
public:
    PictureLayout(Size size, int cellSize, double margin = 1, int columns = 0);
    PictureLayout(Size size, const PictureOptions& options)
        : PictureLayout(size, options.cellSize, options.margin, options.columns)
    {}

    /// 0 if no picture of this maze is within the limits.
    static int largestCellSize(Size size, const PictureLimits& limits = {}, double margin = 1);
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
    double m_marginInCells;
    QSize m_level; ///< The pixels of one.
    int m_margin;
    int m_columns;
};

/// As PictureOptions::openEnds has it.
Maze withOpenEnds(Maze maze, bool atTopAndBottom = false);
/// Null if the look has none.
QImage endPictureOf(const SharedText& encoded);
/// Why the look cannot be given to a maze of that size, or empty.
Phrase objectionTo(const Look& look, Size size);

/// Of pictures in pixels that have a true size.
constexpr int printedPixelsPerInch = 300;

/// Whether it is within the limits, and fits on its paper.
Status checkPicture(const Maze& maze, const PictureOptions& options, const PictureLimits& limits);
/// On its paper, if it has one.
Result<QImage> renderPicture(const Maze& maze, const PictureOptions& options, Progress& progress);
/// The picture without its paper, as vectors, fitted into the middle of `box`.
void paintPicture(QPainter& painter, const QRectF& box, const Maze& maze, const PictureOptions& options,
                  Progress& progress);
/// The same picture scaled to fit into so many pixels, for a maze of any size.
QImage renderThumbnail(const Maze& maze, const PictureOptions& options, QSize room, Progress& progress);

} // namespace mazewright
