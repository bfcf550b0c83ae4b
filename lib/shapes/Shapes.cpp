#include "shapes/Shapes.h"

#include "generate/PictureRoute.h"
#include "generate/Repair.h"
#include "maze/RowEditor.h"
#include "maze/editing/Transform.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace mazewright {
namespace {

QPainterPath star(int points, double innerRadius)
{
    QPolygonF corners;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const double angle = corner * std::numbers::pi / points;
        corners << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 ? innerRadius : 1);
    }
    QPainterPath path;
    path.addPolygon(corners);
    return path;
}

QPainterPath ring(double innerRadius)
{
    QPainterPath path;
    path.addEllipse(QPointF(), 1, 1);
    path.addEllipse(QPointF(), innerRadius, innerRadius);
    return path;
}

QPainterPath heart()
{
    QPainterPath path({0, 1});
    path.cubicTo(-1.9, -0.2, -0.7, -1.5, 0, -0.5);
    path.cubicTo(0.7, -1.5, 1.9, -0.2, 0, 1);
    return path;
}

Error noRoom()
{
    return {Phrase("Shapes", "At this size the shape leaves no room for a maze.")};
}

/// Masks all cells but those for which `isInside(cell)`, and makes one field of them.
template <class IsInside>
Result<ShapedMaze> fieldWhere(Size size, IsInside isInside, Progress& progress)
{
    RowEditor editor(size.withLevels(1));
    std::int64_t count = 0;
    for (int y = 0; y < size.height; ++y) {
        progress.report(y, size.height);
        const std::span<std::uint8_t> row = editor.edit(PlaneKind::Flags, {0, y}, size.width);
        forEachTile(size, {0, y, size.width, y + 1}, 0, [&](Cell cell) {
            row[cell.x] = isInside(cell) ? 0 : Masked;
            count += row[cell.x] == 0;
        });
    }

    ShapedMaze shaped{editor.finish(), count * size.levels};
    shaped.bridges = bridge(shaped.maze, Masked, progress);
    while (shaped.maze.size().levels < size.levels)
        shaped.maze = withLevelAbove(shaped.maze, shaped.maze.size().levels - 1);
    addMissingMarkers(shaped.maze);
    if (!shaped.maze.start() || shaped.maze.isGoal(*shaped.maze.start()))
        return noRoom();
    return shaped;
}

/// How far the stencil's ink reaches from its middle, in pixels.
double reachOf(const QImage& stencil)
{
    double reach = 0;
    for (int y = 0; y < stencil.height(); ++y) {
        for (int x = 0; x < stencil.width(); ++x) {
            if (stencil.constScanLine(y)[x] < 128)
                reach = std::max(reach, std::pow(x + 0.5 - stencil.width() / 2.0, 2) +
                                            std::pow(y + 0.5 - stencil.height() / 2.0, 2));
        }
    }
    return std::sqrt(reach);
}

std::function<bool(Cell)> tilesUnder(const QImage& stencil, Size size)
{
    const Point extent = size.extent();
    const double pixelsPerUnit = size.isRound() ? 2 * reachOf(stencil) / extent.x
                                                : std::max(stencil.width() / extent.x, stencil.height() / extent.y);
    const Point middle{stencil.width() / 2.0, stencil.height() / 2.0};
    return [=](Cell cell) {
        const Cell pixel = cellOf(middle + pixelsPerUnit * (size.centreOf(cell) - 0.5 * extent));
        return stencil.valid(pixel.x, pixel.y) && stencil.constScanLine(pixel.y)[pixel.x] < 128;
    };
}

/// Which cells the stencil covers when it is fitted into the middle.
std::function<bool(Cell)> cellsUnder(const QImage& stencil, Size size)
{
    if (!size.isSquare())
        return tilesUnder(stencil, size);
    // Sizes that are within a cell of the stencil's proportions are filled whole.
    QSize fitted = stencil.size().scaled(size.width, size.height, Qt::KeepAspectRatio).expandedTo({1, 1});
    if (size.width - fitted.width() + size.height - fitted.height() <=
        1 + std::max(size.width / size.height, size.height / size.width))
        fitted = {size.width, size.height};
    const QImage cells = stencil.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_Grayscale8);
    const Area inside = Area{0, 0, fitted.width(), fitted.height()}.moved((size.width - fitted.width()) / 2,
                                                                          (size.height - fitted.height()) / 2);
    return [=](Cell cell) {
        return inside.contains(cell) && cells.constScanLine(cell.y - inside.top)[cell.x - inside.left] < 128;
    };
}

/// The largest regular one that fits, with a level top or base. Its corners are the centres of hexagons, or the posts
/// of triangles, so that no cell lies half in it.
Result<ShapedMaze> straightPolygon(int sides, Size size, Progress& progress)
{
    const bool ofHexagons = size.tiling == TilingId::Hexagon;
    // In steps from one such corner to the next.
    const int across = ofHexagons ? size.width - 1 : (size.width + 1) / 2;
    const int down = ofHexagons ? size.height - 1 : size.height;
    const int side = sides == 6 ? std::min(across, down) / 2 : std::min(across, down);
    const int span = sides == 6 ? 2 * side : side;
    if (side < 1)
        return noRoom();

    // In some of them the first row has to begin half a step further in.
    const int spare = (ofHexagons ? side : side + 1) % 2;
    const Size frame = ofHexagons ? Size{span + 1, span + 1, size.levels, size.tiling}
                                  : Size{2 * span - 1 + spare, span, size.levels, size.tiling};
    const double step = ofHexagons ? 1 : std::numbers::sqrt3;
    const Point origin = ofHexagons ? frame.centreOf({}) : Point();
    const Point topLeft = origin + Point{(side + spare) * step / 2, 0};
    const double rise = std::numbers::sqrt3 / 2;
    return fieldWhere(
        frame,
        [=](Cell cell) {
            const Point at = (1 / step) * (frame.centreOf(cell) - topLeft);
            const double row = at.y / rise;
            const double fromLeft = at.x + row / 2;
            const double fromRight = (sides == 6 ? side : 0) - at.x + row / 2;
            constexpr double hair = 1e-6;
            return std::min(fromLeft, fromRight) > -hair && std::max(fromLeft, fromRight) < span + hair;
        },
        progress);
}

} // namespace

std::span<const ShapeInfo> shapes()
{
    static const std::vector<ShapeInfo> table{
        {"circle", Phrase("Shapes", "Circle"), [] { return ring(0); }},
        {"ring", Phrase("Shapes", "Ring"), [] { return ring(0.42); }},
        {"heart", Phrase("Shapes", "Heart"), heart},
        {"star", Phrase("Shapes", "Star"), [] { return star(5, 0.52); }},
        {"hexagon", Phrase("Shapes", "Hexagon"), [] { return star(3, 1); }, 6},
        {"triangle", Phrase("Shapes", "Triangle"), [] { return star(3, 0.5); }, 3},
        {"diamond", Phrase("Shapes", "Diamond"), [] { return star(2, 1); }},
    };
    return table;
}

QImage stencilOfPath(const QPainterPath& path)
{
    constexpr double longestSide = 2000;
    const QRectF bounds = path.boundingRect();
    if (bounds.isEmpty())
        return {};
    const double scale = longestSide / std::max(bounds.width(), bounds.height());
    QImage image((bounds.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_Grayscale8);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.fillPath(QTransform::fromScale(scale, scale).translate(-bounds.left(), -bounds.top()).map(path), Qt::black);
    return image;
}

QImage stencilOf(const ShapeInfo& shape)
{
    return stencilOfPath(shape.outline());
}

QImage stencilOfPicture(const QImage& picture, bool invert)
{
    const auto rangeOf = [](const QImage& grey) {
        std::pair<uchar, uchar> range{255, 0};
        for (int y = 0; y < grey.height(); ++y) {
            const auto [darkest, lightest] = std::ranges::minmax(std::span(grey.constScanLine(y), grey.width()));
            range = {std::min(range.first, darkest), std::max(range.second, lightest)};
        }
        return range;
    };
    const QImage alpha = picture.convertToFormat(QImage::Format_Alpha8);
    const bool isCutOut = rangeOf(alpha).first < 128;
    const QImage grey = isCutOut ? alpha : picture.convertToFormat(QImage::Format_Grayscale8);
    const auto [darkest, lightest] = rangeOf(grey);
    const int middle = lightest - darkest < 16 ? 128 : (darkest + lightest + 1) / 2;

    QImage stencil(grey.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < grey.height(); ++y) {
        std::transform(grey.constScanLine(y), grey.constScanLine(y) + grey.width(), stencil.scanLine(y),
                       [&](uchar value) { return (value < middle) == (isCutOut == invert) ? 0 : 255; });
    }
    return stencil;
}

Result<ShapedMaze> shapeMaze(const QImage& stencil, Size size, Progress& progress)
{
    return stencil.isNull() ? noRoom() : fieldWhere(size, cellsUnder(stencil, size), progress);
}

Status drawSolutionAs(Maze& maze, const QImage& stencil, std::uint64_t seed, Progress& progress)
{
    return stencil.isNull() ? noRoom() : drawSolutionThrough(maze, cellsUnder(stencil, maze.size()), seed, progress);
}

QImage withMargin(const QImage& stencil)
{
    const int margin = std::min(stencil.width(), stencil.height()) / 7;
    QImage framed(stencil.size().grownBy({margin, margin, margin, margin}), QImage::Format_Grayscale8);
    framed.fill(Qt::white);
    if (!framed.isNull())
        QPainter(&framed).drawImage(margin, margin, stencil);
    return framed;
}

Result<ShapedMaze> shapeMaze(const ShapeInfo& shape, Size size, Progress& progress)
{
    return shape.isStraightOn(size.tiling) ? straightPolygon(shape.straightSides, size, progress)
                                           : shapeMaze(stencilOf(shape), size, progress);
}

Result<Size> sizeFor(const QImage& stencil, Size size)
{
    if (size.isRound())
        return size;
    const auto heightOf = [size](int rows) { return Size{size.width, rows, 1, size.tiling}.extent().y; };
    const double wanted = Size{size.width, 2, 1, size.tiling}.extent().x * stencil.height() / stencil.width();
    const double rows = 1 + (wanted - heightOf(1)) / (heightOf(2) - heightOf(1));
    return Size::checked(size.width, std::max<std::int64_t>(1, std::llround(rows)), size.levels, size.tiling);
}

} // namespace mazewright
