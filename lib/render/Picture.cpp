#include "render/Picture.h"

#include "language/Language.h"
#include "maze/tilings/CellRuns.h"
#include "maze/tilings/Posts.h"
#include "render/Page.h"
#include "render/Paper.h"
#include "render/Renderer.h"
#include "render/Text.h"

#include <QPainter>
#include <QScopeGuard>

namespace mazewright {
namespace {

void paintEndsAndCaptions(QPainter& painter, const Maze& maze, const PictureLayout& layout,
                          const PictureOptions& options)
{
    for (int level = 0; level < maze.size().levels; ++level)
        paintEnds(painter, {maze, level, options.style, options.frame},
                  {double(options.cellSize), layout.originOf(level), maze.size()}, options.ends, layout.margin());
    layout.paintCaptions(painter, options);
}

QImage blankImage(QSize size, QRgb backdrop)
{
    QImage image(size.expandedTo({1, 1}),
                 qAlpha(backdrop) == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(QColor::fromRgba(backdrop));
    return image;
}

QImage renderFromVectors(const Maze& maze, const PictureOptions& options, double zoom, Progress& progress)
{
    // Where strokes overlap, QPainter darkens their smoothed edge. In a picture that is scaled down it does not show.
    const QSize size = PictureLayout(maze.size(), options).pixels() * zoom;
    const int finer = std::clamp(4000 / std::max({size.width(), size.height(), 1}), 1, 3);
    QImage image = blankImage(finer * size, options.style.colours.backdrop);
    QPainter painter(&image);
    paintPicture(painter, image.rect(), maze, options, progress);
    painter.end();
    return image.scaled(image.size() / finer, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage render(const Maze& drawn, const PictureOptions& options, double zoom, Progress& progress)
{
    if (options.style.lines != Lines::Straight)
        return renderFromVectors(drawn, options, zoom, progress);
    const Maze maze = options.openEnds ? withOpenEnds(drawn) : drawn;
    const Size size = maze.size();
    const PictureLayout layout(size, options);
    QImage image = blankImage(layout.pixels() * zoom, options.style.colours.backdrop);
    QPainter painter(&image);

    // In strips, which bounds the working memory and lets the user cancel.
    constexpr int stripHeight = 512;
    const double scale = options.cellSize * zoom;
    const int margin = int(layout.margin() * zoom);
    const QRect whole =
        QRectF({}, QSizeF(layout.levelPixels()) * zoom).toRect().adjusted(-margin, -margin, margin, margin);
    Renderer renderer;
    for (int level = 0; level < size.levels; ++level) {
        const QPoint origin = layout.originOf(level) * zoom;
        for (int top = whole.top(); top <= whole.bottom(); top += stripHeight) {
            progress.report(level * whole.height() + top - whole.top(), size.levels * whole.height());
            const QRect strip = whole & QRect(whole.left(), top, whole.width(), stripHeight);
            painter.setTransform(QTransform::fromTranslate(origin.x(), origin.y()));
            painter.setClipRect(strip);
            painter.scale(scale, scale);
            renderer.paint(painter, {maze, level, options.style, options.frame, options.difference.get()},
                           QRectF(QPointF(strip.topLeft()) / scale, QSizeF(strip.size()) / scale));
        }
    }
    painter.resetTransform();
    painter.setClipping(false);
    painter.scale(zoom, zoom);
    paintEndsAndCaptions(painter, maze, layout, options);
    return image;
}

QImage renderPage(const Maze& maze, const PictureOptions& options, double pixelsPerPoint, Progress& progress)
{
    return Worksheet(maze, options, *options.paper)
        .render(pixelsPerPoint, qAlpha(options.style.colours.backdrop) == 0, progress);
}

} // namespace

Maze withOpenEnds(Maze maze, bool atTopAndBottom)
{
    const Size size = maze.size();
    const bool isShaped = maze.usedFlags() & Masked;
    // Of the sides on the outline, the one that faces most nearly that way, or in a shape outwards.
    const auto open = [&](Cell cell, Point usualWay) {
        const Point way = isShaped ? size.centreOf(cell) - 0.5 * size.extent() : usualWay;
        std::vector<Direction> sides;
        std::ranges::copy_if(size.sidesOf(cell), std::back_inserter(sides),
                             [&](Direction side) { return maze.isOutline(size.edgeOf(cell, side)); });
        const auto isDoor = [&](Direction side) { return !maze.hasWall(size.edgeOf(cell, side)); };
        const auto facing = [&](Direction side) { return dot(curveOf(size, HalfEdge{cell, side}).middle(), way); };
        if (sides.empty() || std::ranges::any_of(sides, isDoor))
            return;
        // On a step of a shape's outline, the wall that was left would stand out as a hook.
        if (!isShaped || sides.size() != 2 || size.isTriangular() || sides[0] == opposite(sides[1]))
            sides = {std::ranges::max(sides, {}, facing)};
        for (const Direction side : sides)
            maze.setWall(size.edgeOf(cell, side), false);
    };
    const Point onwards = atTopAndBottom ? Point{0.5, 1} : Point{1, 0.5};
    if (maze.start())
        open(*maze.start(), -1 * onwards);
    if (maze.goals().size() == 1)
        open(maze.goals().front(), onwards);
    return maze;
}

PictureLayout::PictureLayout(Size size, int cellSize, double margin, int columns)
    : m_size(size),
      m_marginInCells(margin),
      m_level(int(std::ceil(size.extent().x * cellSize)), int(std::ceil(size.extent().y * cellSize))),
      m_margin(std::max(int(margin * cellSize), size.levels > 1 ? std::max(30, m_level.width() / 18) : 10)),
      m_columns(columns > 0        ? columns
                : size.levels <= 3 ? size.levels
                                   : int(std::ceil(std::sqrt(size.levels))))
{}

int PictureLayout::largestCellSize(Size size, const PictureLimits& limits, double margin)
{
    int cellSize = PictureOptions::maxCellSize;
    while (cellSize > 0 && !PictureLayout(size, cellSize, margin).fits(limits))
        --cellSize;
    return cellSize;
}

int PictureLayout::usualCellSize(Size size, const PictureLimits& limits)
{
    const int comfortable =
        std::clamp(int(limits.usualSide / std::max(size.extent().x, size.extent().y)), size.isSquare() ? 2 : 4, 20);
    return std::max(1, std::min(comfortable, largestCellSize(size, limits)));
}

QSize PictureLayout::pixels() const
{
    const int rows = (m_size.levels + m_columns - 1) / m_columns;
    return {m_columns * (m_level.width() + 2 * m_margin), rows * (m_level.height() + 2 * m_margin)};
}

QPoint PictureLayout::originOf(int level) const
{
    return {m_margin + level % m_columns * (m_level.width() + 2 * m_margin),
            m_margin + level / m_columns * (m_level.height() + 2 * m_margin)};
}

void PictureLayout::paintCaptions(QPainter& painter, const PictureOptions& options) const
{
    if (m_size.levels == 1)
        return;
    const Colours& colours = options.style.colours;
    const QRgb ink = options.style.blackAndWhite
                         ? colours.text
                         : (qGray(colours.backdrop) < 128 ? Colours::dark() : Colours::light()).text;
    for (int level = 0; level < m_size.levels; ++level) {
        const QRect above(originOf(level) - QPoint(m_margin, m_margin),
                          QSize(m_level.width() + 2 * m_margin, m_margin * 9 / 10));
        paintText(painter, above, options.translate(Phrase("Picture", "Level %1").arg(level + 1)),
                  {m_margin * 0.42, QFont::Normal, options.font, ink});
    }
}

bool PictureLayout::fits(const PictureLimits& limits) const
{
    const QSize size = pixels();
    return size.width() <= limits.side && size.height() <= limits.side &&
           std::int64_t(size.width()) * size.height() <= limits.pixels;
}

Status PictureLayout::checkLimits(const PictureLimits& limits) const
{
    if (totalTileCount(m_size) > limits.cells)
        return Error{
            Phrase("Picture", "This format takes mazes of up to %1 cells. PNG takes larger ones.").arg(limits.cells)};
    if (fits(limits))
        return {};
    const std::string size = textOf(Size{pixels().width(), pixels().height()});
    if (const int largest = largestCellSize(m_size, limits, m_marginInCells)) {
        return Error{Phrase("Picture", "A picture of %1 pixels is too large. The largest cell size that works is %2.")
                         .arg(size)
                         .arg(largest)};
    }
    return Error{Phrase("Picture", "This maze is too large for a picture, even at one pixel a cell.")};
}

Status checkPicture(const Maze& maze, const PictureOptions& options, const PictureLimits& limits)
{
    if (!options.paper)
        return PictureLayout(maze.size(), options).checkLimits(limits);
    // Even in pixels, a page is painted as vectors.
    constexpr int mostCellsOnPixelPage = 1'000'000;
    const int mostCells = limits.areOfVectors ? limits.cells : mostCellsOnPixelPage;
    if (totalTileCount(maze.size()) > mostCells)
        return Error{Phrase("Picture", "A page in this format takes mazes of up to %1 cells.").arg(mostCells)};
    return options.cellMm > 0 ? Worksheet(maze, options, *options.paper).checkFit() : Status();
}

Result<QImage> renderPicture(const Maze& maze, const PictureOptions& options, Progress& progress)
{
    if (const Status allowed = checkPicture(maze, options, {}); !allowed)
        return allowed.error();
    QImage image = options.paper ? renderPage(maze, options, printedPixelsPerInch / pointsPerInch, progress)
                                 : render(maze, options, 1, progress);
    if (options.paper || options.cellMm > 0) {
        const double perMm = options.paper ? printedPixelsPerInch / mmPerInch : options.cellSize / options.cellMm;
        image.setDotsPerMeterX(int(std::lround(1000 * perMm)));
        image.setDotsPerMeterY(image.dotsPerMeterX());
    }
    return image;
}

void paintPicture(QPainter& painter, const QRectF& box, const Maze& maze, const PictureOptions& options,
                  Progress& progress)
{
    const Maze shown = options.openEnds ? withOpenEnds(maze) : maze;
    const PictureLayout layout(maze.size(), options);
    const QRectF whole({}, QSizeF(layout.pixels()));
    const double zoom = std::min(box.width() / whole.width(), box.height() / whole.height());
    painter.save();
    const auto restoring = qScopeGuard([&] { painter.restore(); });
    painter.translate(box.center() - zoom * whole.center());
    painter.scale(zoom, zoom);
    if (qAlpha(options.style.colours.backdrop) > 0)
        painter.fillRect(whole, QColor(options.style.colours.backdrop));
    for (int level = 0; level < shown.size().levels; ++level)
        paintAsVectors(painter, {shown, level, options.style, options.frame, options.difference.get()},
                       {double(options.cellSize), layout.originOf(level), maze.size()}, progress);
    paintEndsAndCaptions(painter, shown, layout, options);
}

QImage renderThumbnail(const Maze& maze, const PictureOptions& options, QSize room, Progress& progress)
{
    if (options.paper) {
        const QSizeF page = Worksheet(maze, options, *options.paper).size();
        return renderPage(maze, options, page.scaled(room, Qt::KeepAspectRatio).width() / page.width(), progress);
    }
    const QSize full = PictureLayout(maze.size(), options).pixels();
    const double scale =
        options.cellSize * std::min(double(room.width()) / full.width(), double(room.height()) / full.height());
    return render(maze, options,
                  (scale < 2 || options.style.lines != Lines::Straight ? scale : std::floor(scale)) / options.cellSize,
                  progress);
}

} // namespace mazewright
