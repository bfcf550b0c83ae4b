#include "render/Picture.h"

#include "language/Language.h"
#include "maze/tilings/CellRuns.h"
#include "maze/tilings/Posts.h"
#include "render/Renderer.h"

#include <QPainter>

namespace mazewright {
namespace {

QImage render(const Maze& drawn, const PictureOptions& options, double zoom, Progress& progress)
{
    const Maze maze = options.openEnds ? withOpenEnds(drawn) : drawn;
    const Size size = maze.size();
    const PictureLayout layout(size, options.cellSize);
    const QColor backdrop = QColor::fromRgba(options.style.colours.backdrop);
    QImage image((layout.pixels() * zoom).expandedTo({1, 1}),
                 backdrop.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(backdrop);

    // In strips, which bounds the working memory and lets the user cancel.
    constexpr int stripHeight = 512;
    const double scale = options.cellSize * zoom;
    const int margin = int(layout.margin() * zoom);
    const QRect whole =
        QRectF({}, QSizeF(layout.levelPixels()) * zoom).toRect().adjusted(-margin, -margin, margin, margin);
    QPainter painter(&image);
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
    layout.paintCaptions(painter, options);
    return image;
}

} // namespace

Maze withOpenEnds(Maze maze)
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
    if (maze.start())
        open(*maze.start(), {-1, -0.5});
    if (maze.goals().size() == 1)
        open(maze.goals().front(), {1, 0.5});
    return maze;
}

PictureLayout::PictureLayout(Size size, int cellSize)
    : m_size(size),
      m_level(int(std::ceil(size.extent().x * cellSize)), int(std::ceil(size.extent().y * cellSize))),
      m_margin(std::max(cellSize, size.levels > 1 ? std::max(30, m_level.width() / 18) : 10)),
      m_columns(size.levels <= 3 ? size.levels : int(std::ceil(std::sqrt(size.levels))))
{}

int PictureLayout::largestCellSize(Size size, const PictureLimits& limits)
{
    int cellSize = PictureOptions::maxCellSize;
    while (cellSize > 0 && !PictureLayout(size, cellSize).fits(limits))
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
    QFont font;
    font.setPixelSize(m_margin / 2);
    painter.setFont(font);
    painter.setPen(QColor(options.style.colours.text));
    for (int level = 0; level < m_size.levels; ++level) {
        const QRect above(originOf(level) - QPoint(m_margin, m_margin),
                          QSize(m_level.width() + 2 * m_margin, m_margin * 9 / 10));
        painter.drawText(above, Qt::AlignCenter, options.translate(Phrase("Picture", "Level %1").arg(level + 1)));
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
    if (const int largest = largestCellSize(m_size, limits)) {
        return Error{Phrase("Picture", "A picture of %1 pixels is too large. The largest cell size that works is %2.")
                         .arg(size)
                         .arg(largest)};
    }
    return Error{Phrase("Picture", "This maze is too large for a picture, even at one pixel a cell.")};
}

Result<QImage> renderPicture(const Maze& maze, const PictureOptions& options, Progress& progress)
{
    const PictureLayout layout(maze.size(), options.cellSize);
    if (const Status allowed = layout.checkLimits(); !allowed)
        return allowed.error();
    return render(maze, options, 1, progress);
}

void paintPicture(QPainter& painter, const QRectF& box, const Maze& maze, const PictureOptions& options,
                  Progress& progress)
{
    const Maze shown = options.openEnds ? withOpenEnds(maze) : maze;
    const PictureLayout layout(maze.size(), options.cellSize);
    const QRectF whole({}, QSizeF(layout.pixels()));
    const double zoom = std::min(box.width() / whole.width(), box.height() / whole.height());
    painter.save();
    painter.translate(box.center() - zoom * whole.center());
    painter.scale(zoom, zoom);
    if (qAlpha(options.style.colours.backdrop) > 0)
        painter.fillRect(whole, QColor(options.style.colours.backdrop));
    for (int level = 0; level < shown.size().levels; ++level)
        paintAsVectors(painter, {shown, level, options.style, options.frame, options.difference.get()},
                       {double(options.cellSize), layout.originOf(level), maze.size()}, progress);
    layout.paintCaptions(painter, options);
    painter.restore();
}

QImage renderThumbnail(const Maze& maze, const PictureOptions& options, QSize room, Progress& progress)
{
    const QSize full = PictureLayout(maze.size(), options.cellSize).pixels();
    const double scale =
        options.cellSize * std::min(double(room.width()) / full.width(), double(room.height()) / full.height());
    return render(maze, options, (scale < 2 ? scale : std::floor(scale)) / options.cellSize, progress);
}

} // namespace mazewright
