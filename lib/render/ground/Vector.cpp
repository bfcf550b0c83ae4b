#include "render/ground/Vector.h"

#include "render/Outlines.h"
#include "render/ground/CellColours.h"
#include "render/ground/Raster.h"
#include "render/ground/StyledWalls.h"
#include "render/ground/TileEdges.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <map>

namespace mazewright {
namespace {

/// Rectangles, gathered into one path for each colour.
class RectBatch
{
public:
    void add(QRgb colour, const QRectF& box)
    {
        m_paths[colour].addRect(box);
        m_elements += 5;
    }
    bool isFull() const { return m_elements >= longestPath; }
    void flush(QPainter& painter)
    {
        for (auto& [colour, path] : m_paths) {
            path.setFillRule(Qt::WindingFill);
            painter.fillPath(path, QColor::fromRgba(qUnpremultiply(colour)));
        }
        *this = {};
    }

private:
    std::map<QRgb, QPainterPath> m_paths;
    int m_elements = 0;
};

/// Calls `use(colour, left, right)` for each run of one colour, unless that is 0, which is clear.
template <class ColourAt, class Use>
void forEachRun(int width, ColourAt colourAt, Use use)
{
    for (int x = 0, end = 0; x < width; x = end) {
        const QRgb colour = colourAt(x);
        for (end = x + 1; end < width && colourAt(end) == colour;)
            ++end;
        if (colour != 0)
            use(colour, x, end);
    }
}

/// A reader that smooths edges lets the backdrop shine through where two paths meet. Strips under the borders of a
/// row's cells show one of their colours instead. If `endsPaths`, the row below is in other paths whatever its colours.
void underlaySeams(RectBatch& strips, const Projection& projection, int y, std::span<const QRgb> row,
                   std::span<const QRgb> below, bool endsPaths)
{
    const auto areOpaque = [](QRgb a, QRgb b) { return qAlpha(a & b) == 255; };
    const double half = projection.scale / 4;
    for (int x = 1; x < std::ssize(row); ++x) {
        if (row[x - 1] != row[x] && areOpaque(row[x - 1], row[x]))
            strips.add(row[x], projection.boxOf({x, y, x, y + 1}).adjusted(-half, 0, half, 0));
    }
    forEachRun(
        int(row.size()),
        [&](int x) { return (endsPaths || row[x] != below[x]) && areOpaque(row[x], below[x]) ? row[x] : 0; },
        [&](QRgb colour, int left, int right) {
            strips.add(colour, projection.boxOf({left, y + 1, right, y + 1}).adjusted(0, -half, 0, half));
        });
}

void fillCells(QPainter& painter, const RenderRequest& request, const Projection& projection, Progress& progress)
{
    const Size size = request.maze.size();
    const CellColours cellColours(request);
    const auto coloursOf = [&](int y) {
        std::vector<QRgb> colours(size.width);
        if (y < size.height)
            cellColours.fill({0, y, request.level}, colours);
        std::ranges::replace(colours, qPremultiply(request.style.colours.backdrop), QRgb(0));
        return colours;
    };
    // SVG can ask for sharp edges, and PDF cannot.
    painter.setRenderHint(QPainter::Antialiasing, false);
    const bool mayHaveSeams = painter.paintEngine()->type() != QPaintEngine::SVG;
    RectBatch cells;
    RectBatch strips;
    std::vector<QRgb> below = coloursOf(0);
    for (int y = 0; y < size.height; ++y) {
        progress.report(y, 2 * size.height);
        const std::vector<QRgb> row = std::exchange(below, coloursOf(y + 1));
        forEachRun(
            size.width, [&](int x) { return row[x]; },
            [&](QRgb colour, int left, int right) { cells.add(colour, projection.boxOf({left, y, right, y + 1})); });
        const bool endsPaths = cells.isFull() || y + 1 == size.height;
        if (mayHaveSeams)
            underlaySeams(strips, projection, y, row, below, endsPaths);
        if (endsPaths) {
            strips.flush(painter);
            cells.flush(painter);
        }
    }
}

void strokeWalls(QPainter& painter, const RenderRequest& request, const Projection& projection, Progress& progress)
{
    const Size size = request.maze.size();
    const QPen pen(QColor(request.style.colours.wall), request.style.wallWidth * projection.scale, Qt::SolidLine,
                   Qt::SquareCap);
    QPainterPath path;
    // Where the run of wall that has come this far began, or -1.
    const auto follow = [&](int& began, bool goesOn, int at, auto pointAt) {
        if (began >= 0 && !goesOn) {
            path.moveTo(projection.map(pointAt(began)));
            path.lineTo(projection.map(pointAt(at)));
        }
        began = !goesOn ? -1 : began < 0 ? at : began;
    };
    std::vector<std::uint8_t> walls(size.width + 1);
    std::vector<int> columns(walls.size(), -1);
    for (int y = 0; y <= size.height; ++y) {
        progress.report(size.height + y, 2 * size.height);
        wallsBesideBridges(request.maze, {0, y, request.level}, walls);
        for (int x = 0, row = -1; x <= size.width; ++x) {
            follow(row, walls[x] & WallNorth, x, [y](double along) { return Point{along, double(y)}; });
            follow(columns[x], walls[x] & WallWest, y, [x](double along) { return Point{double(x), along}; });
        }
        if (path.elementCount() >= longestPath)
            painter.strokePath(std::exchange(path, {}), pen);
    }
    painter.strokePath(path, pen);
}

/// Paints the outline of each colour's cells in some rows. A colour of 0 is left out.
void fillBand(QPainter& painter, const Projection& projection, Area band, const std::function<QRgb(Cell)>& colourOf)
{
    const Size size = projection.size;
    std::map<QRgb, std::vector<HalfEdge>> rims;
    forEachTile(size, band, 0, [&](Cell cell) {
        const QRgb colour = colourOf(cell);
        for (const Direction side : colour ? size.sidesOf(cell) : std::span<const Direction>()) {
            if (const Cell other = size.neighbour(cell, side); !band.contains(other) || colourOf(other) != colour)
                rims[colour].push_back({cell, side});
        }
    });
    for (auto& [colour, rim] : rims) {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        addLoops(path, projection, std::move(rim));
        painter.fillPath(path, QColor::fromRgba(qUnpremultiply(colour)));
    }
}

/// The floor lies under all other colours, and bands overlap by a row, so that the backdrop shows at no seam.
void fillTiles(QPainter& painter, const RenderRequest& request, const Projection& projection, Progress& progress)
{
    const Size size = request.maze.size();
    const QRgb backdrop = qPremultiply(request.style.colours.backdrop);
    const QRgb floor = qPremultiply(request.style.colours.floor);
    const CellColours cellColours(request);
    const int rows = std::clamp(10 * longestPath / size.width, 4, 256);
    std::vector<QRgb> colours;
    painter.setRenderHint(QPainter::Antialiasing);
    for (int top = 0; top < size.height; top += rows) {
        progress.report(top, 2 * size.height);
        const Area band{0, std::max(top - 1, 0), size.width, std::min(top + rows, size.height)};
        colours.resize(band.cellCount());
        for (int y = band.top; y < band.bottom; ++y)
            cellColours.fill({0, y, request.level},
                             std::span(colours).subspan(std::size_t(y - band.top) * size.width, size.width));
        const auto colourOf = [&](Cell cell) { return colours[std::size_t(cell.y - band.top) * size.width + cell.x]; };
        const auto isPlain = [&](QRgb colour) { return colour == floor || colour == backdrop; };
        if (floor != backdrop)
            fillBand(painter, projection, band, [&](Cell cell) { return colourOf(cell) == backdrop ? 0 : floor; });
        if (!std::ranges::all_of(colours, isPlain))
            fillBand(painter, projection, band,
                     [&](Cell cell) { return isPlain(colourOf(cell)) ? 0 : colourOf(cell); });
    }
}

void strokeEdges(QPainter& painter, const RenderRequest& request, const Projection& projection, const QPen& pen,
                 bool ofWalls, Progress& progress)
{
    const Size size = request.maze.size();
    QPainterPath path;
    for (int y = 0; y < size.height; ++y) {
        progress.report(size.height + y, 2 * size.height);
        forEachEdgeInRow(request.maze, size.area(), y, request.level, !ofWalls, [&](HalfEdge way, bool hasWall, bool) {
            if (hasWall == ofWalls)
                addCurve(path, projection, curveOf(size, way));
        });
        if (path.elementCount() >= longestPath)
            painter.strokePath(std::exchange(path, {}), pen);
    }
    painter.strokePath(path, pen);
}

void strokeTileWalls(QPainter& painter, const RenderRequest& request, const Projection& projection, Progress& progress)
{
    const QPen pen(QColor(request.style.colours.wall), request.style.wallWidth * projection.scale, Qt::SolidLine,
                   Qt::RoundCap, Qt::RoundJoin);
    strokeEdges(painter, request, projection, pen, true, progress);
}

void strokeGrid(QPainter& painter, const RenderRequest& request, const Projection& projection, Progress& progress)
{
    const Style& style = request.style;
    const QColor ink(mix(style.colours.floor | ~RGB_MASK, style.colours.wall, style.gridShade));
    strokeEdges(painter, request, projection, QPen(ink, 0.03 * projection.scale, Qt::SolidLine, Qt::FlatCap), false,
                progress);
}

} // namespace

void paintGroundAsVectors(QPainter& painter, const RenderRequest& request, const Projection& projection,
                          Progress& progress)
{
    const bool isSquare = request.maze.size().isSquare();
    (isSquare ? fillCells : fillTiles)(painter, request, projection, progress);
    painter.setRenderHint(QPainter::Antialiasing);
    if (request.style.grid)
        strokeGrid(painter, request, projection, progress);
    if (request.style.lines != Lines::Straight)
        strokeStyledWalls(painter, request, projection, progress);
    else
        (isSquare ? strokeWalls : strokeTileWalls)(painter, request, projection, progress);
}

} // namespace mazewright
