#include "render/Picture.h"

#include "language/Language.h"
#include "render/Renderer.h"

#include <QPainter>

namespace mazewright {
namespace {

QImage render(const Maze& maze, const PictureOptions& options, double zoom, Progress& progress)
{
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
        QRectF(0, 0, size.width * scale, size.height * scale).toRect().adjusted(-margin, -margin, margin, margin);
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
            renderer.paint(
                painter,
                {maze, level, options.style, options.frame, options.difference ? &*options.difference : nullptr},
                QRectF(QPointF(strip.topLeft()) / scale, QSizeF(strip.size()) / scale));
        }
    }
    painter.resetTransform();
    painter.setClipping(false);
    painter.scale(zoom, zoom);
    layout.paintCaptions(painter, options.style);
    return image;
}

} // namespace

PictureLayout::PictureLayout(Size size, int cellSize)
    : m_size(size),
      m_cellSize(cellSize),
      m_margin(std::max(cellSize, size.levels > 1 ? 30 : 10)),
      m_columns(size.levels <= 3 ? size.levels : int(std::ceil(std::sqrt(size.levels))))
{}

int PictureLayout::largestCellSize(Size size)
{
    int cellSize = PictureOptions::maxCellSize;
    while (cellSize > 0 && !PictureLayout(size, cellSize).fits())
        --cellSize;
    return cellSize;
}

int PictureLayout::usualCellSize(Size size)
{
    const int comfortable = std::clamp(4000 / std::max(size.width, size.height), 2, 20);
    return std::max(1, std::min(comfortable, largestCellSize(size)));
}

QSize PictureLayout::pixels() const
{
    const int rows = (m_size.levels + m_columns - 1) / m_columns;
    return {m_columns * (m_size.width * m_cellSize + 2 * m_margin), rows * (m_size.height * m_cellSize + 2 * m_margin)};
}

QPoint PictureLayout::originOf(int level) const
{
    return {m_margin + level % m_columns * (m_size.width * m_cellSize + 2 * m_margin),
            m_margin + level / m_columns * (m_size.height * m_cellSize + 2 * m_margin)};
}

void PictureLayout::paintCaptions(QPainter& painter, const Style& style) const
{
    if (m_size.levels == 1)
        return;
    QFont font;
    font.setPixelSize(m_margin / 2);
    painter.setFont(font);
    painter.setPen(QColor(style.colours.text));
    for (int level = 0; level < m_size.levels; ++level) {
        const QRect above(originOf(level) - QPoint(m_margin, m_margin),
                          QSize(m_size.width * m_cellSize + 2 * m_margin, m_margin * 9 / 10));
        painter.drawText(above, Qt::AlignCenter, translated(Phrase("Picture", "Level %1").arg(level + 1)));
    }
}

bool PictureLayout::fits() const
{
    const QSize size = pixels();
    return size.width() <= maxSide && size.height() <= maxSide &&
           std::int64_t(size.width()) * size.height() <= maxPixels;
}

Status PictureLayout::checkLimits() const
{
    if (fits())
        return {};
    const std::string size = textOf(Size{pixels().width(), pixels().height()});
    if (const int largest = largestCellSize(m_size)) {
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

QImage renderThumbnail(const Maze& maze, const PictureOptions& options, int side, Progress& progress)
{
    const QSize full = PictureLayout(maze.size(), options.cellSize).pixels();
    const double scale = options.cellSize * std::min(1.0, double(side) / std::max(full.width(), full.height()));
    return render(maze, options, (scale < 2 ? scale : std::floor(scale)) / options.cellSize, progress);
}

} // namespace mazewright
