#include "shapes/Shapes.h"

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

} // namespace

std::span<const ShapeInfo> shapes()
{
    static const std::vector<ShapeInfo> table{
        {"circle", Phrase("Shapes", "Circle"), [] { return ring(0); }},
        {"ring", Phrase("Shapes", "Ring"), [] { return ring(0.42); }},
        {"heart", Phrase("Shapes", "Heart"), heart},
        {"star", Phrase("Shapes", "Star"), [] { return star(5, 0.52); }},
        {"hexagon", Phrase("Shapes", "Hexagon"), [] { return star(3, 1); }},
        {"diamond", Phrase("Shapes", "Diamond"), [] { return star(2, 1); }},
    };
    return table;
}

QImage stencilOf(const ShapeInfo& shape)
{
    return stencilOfPath(shape.outline());
}

QImage stencilOfText(const QString& text)
{
    constexpr int size = 200;
    QFont font;
    font.setPixelSize(size);
    font.setWeight(QFont::Black);
    QPainterPath letters;
    letters.addText({}, font, text.simplified());
    // Even the boldest letters leave too little room for corridors.
    QPainterPath swollen =
        QPainterPathStroker(QPen(Qt::black, size * 0.05, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin))
            .createStroke(letters);
    letters.setFillRule(Qt::WindingFill);
    return stencilOfPath(letters.united(swollen));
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
    const Error empty{Phrase("Shapes", "At this size the shape leaves no room for a maze.")};
    if (stencil.isNull())
        return empty;
    // Sizes that are within a cell of the stencil's proportions are filled whole.
    QSize fitted = stencil.size().scaled(size.width, size.height, Qt::KeepAspectRatio).expandedTo({1, 1});
    if (size.width - fitted.width() + size.height - fitted.height() <=
        1 + std::max(size.width / size.height, size.height / size.width))
        fitted = {size.width, size.height};
    const QImage cells = stencil.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_Grayscale8);
    const Area inside = Area{0, 0, fitted.width(), fitted.height()}.moved((size.width - fitted.width()) / 2,
                                                                          (size.height - fitted.height()) / 2);

    RowEditor editor(Size{size.width, size.height});
    for (int y = 0; y < size.height; ++y) {
        const std::span<std::uint8_t> row = editor.edit(PlaneKind::Flags, {0, y}, size.width);
        for (int x = 0; x < size.width; ++x)
            row[x] = inside.contains({x, y}) && cells.constScanLine(y - inside.top)[x - inside.left] < 128 ? 0 : Masked;
    }
    ShapedMaze shaped{editor.finish()};
    shaped.bridges = bridge(shaped.maze, Masked, progress);
    while (shaped.maze.size().levels < size.levels)
        shaped.maze = withLevelAbove(shaped.maze, shaped.maze.size().levels - 1);
    addMissingMarkers(shaped.maze);
    if (!shaped.maze.start() || shaped.maze.isGoal(*shaped.maze.start()))
        return empty;
    return shaped;
}

} // namespace mazewright
