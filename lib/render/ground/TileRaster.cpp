#include "render/ground/TileRaster.h"

#include "base/Parallel.h"
#include "render/ground/CellColours.h"
#include "render/ground/Raster.h"
#include "render/ground/TileEdges.h"

#include <bit>

namespace mazewright {

namespace {

constexpr double flatnessInPixels = 0.12;

/// Fills cells by their borders alone. Where a scan line crosses from one colour to another, their XOR is noted, and a
/// running XOR along the line then gives every pixel its colour. A maze of one colour thus costs only its outline.
class TileFiller
{
public:
    TileFiller(QImage& image, const RenderRequest& request, const Projection& projection)
        : m_image(image),
          m_pixels(reinterpret_cast<QRgb*>(image.bits())),
          m_request(request),
          m_projection(projection),
          m_size(request.maze.size()),
          m_tiling(tilingOf(m_size)),
          m_backdrop(qPremultiply(request.style.colours.backdrop)),
          m_ends(image.height())
    {}

    void addArea(Area area)
    {
        const CellColours cellColours(m_request);
        m_area = area;
        m_rows.assign(area.height(), {});
        for (int y = area.top; y < area.bottom; ++y) {
            const int stride = m_tiling.strideOf(m_size, y);
            Row& row = m_rows[y - area.top];
            row.first = (area.left + stride - 1) & -stride;
            row.shift = std::countr_zero(unsigned(stride));
            row.colours.resize(std::max(0, (area.right - row.first + stride - 1) >> row.shift));
            if (row.colours.empty())
                continue;
            cellColours.fill({row.first, y, m_request.level}, row.colours, stride);
            row.isPlain = std::equal(row.colours.begin() + 1, row.colours.end(), row.colours.begin());
        }
        for (int y = area.top; y < area.bottom; ++y)
            forEachRun(m_size, y, m_request.level, area.left, area.right, [this](const CellRun& run) { addRun(run); });
    }

    void finish()
    {
        for (int y = 0; y < m_image.height(); ++y) {
            QRgb colour = m_backdrop;
            const std::span line(m_pixels + std::ptrdiff_t(y) * m_image.width(), m_image.width());
            for (QRgb& pixel : line.first(m_ends[y]))
                pixel = colour ^= pixel;
            std::ranges::fill(line.subspan(m_ends[y]), colour);
        }
        for (const auto& [at, colour, share] : m_fringe)
            m_pixels[at] = mix(m_pixels[at], colour, share);
    }

private:
    struct Row
    {
        int first = 0;
        int shift = 0;
        std::vector<QRgb> colours;
        bool isPlain = false; ///< Of one colour.
    };

    /// A pixel on a border, and the share of it that the other side's colour covers.
    struct Fringe
    {
        int at;
        QRgb colour;
        unsigned share;
    };

    const QRgb* colourOf(Cell cell) const
    {
        const Row& row = m_rows[cell.y - m_area.top];
        return &row.colours[(cell.x - row.first) >> row.shift];
    }

    void addRun(const CellRun& run)
    {
        const QRgb* own = colourOf(run.first);
        const int ownPitch = run.step >> m_rows[run.first.y - m_area.top].shift;
        for (const Direction side : m_size.sidesOf(run.first)) {
            const Cell other = m_size.neighbour(run.first, side);
            const bool isInside = m_area.contains(other);
            if (isInside && !storesWall(side))
                continue;
            const QRgb* beyond = isInside ? colourOf(other) : &m_backdrop;
            if (*own == *beyond && m_rows[run.first.y - m_area.top].isPlain &&
                (!isInside || m_rows[other.y - m_area.top].isPlain))
                continue;
            const int pitch = isInside ? run.step >> m_rows[other.y - m_area.top].shift : 0;
            const bool isSeen = (isInside || !m_size.contains(other)) && m_projection.scale >= 8;
            for (int at = 0; at < run.count; ++at) {
                const QRgb inner = own[std::ptrdiff_t(ownPitch) * at];
                const QRgb outer = beyond[std::ptrdiff_t(pitch) * at];
                if (inner == outer)
                    continue;
                m_tiling.curveOf(m_size, {run.first.x + at * run.step, run.first.y}, side)
                    .flatten(flatnessInPixels / m_projection.scale, [&](Point from, Point to) {
                        cross(m_projection.map(from), m_projection.map(to), inner ^ outer);
                        if (isSeen)
                            smooth(m_projection.map(from), m_projection.map(to), inner, outer);
                    });
            }
        }
    }

    void cross(QPointF from, QPointF to, QRgb change)
    {
        if (to.y() < from.y())
            std::swap(from, to);
        const double slope = (to.x() - from.x()) / (to.y() - from.y());
        const int width = m_image.width();
        const int end = std::min(m_image.height(), floorOf(to.y() + 0.5));
        for (int y = std::max(0, floorOf(from.y() + 0.5)); y < end; ++y) {
            const int x = std::max(0, floorOf(from.x() + slope * (y + 0.5 - from.y()) + 0.5));
            if (x >= width)
                continue;
            QRgb* line = m_pixels + std::ptrdiff_t(y) * width;
            if (x >= m_ends[y])
                std::fill(line + std::exchange(m_ends[y], x + 1), line + x + 1, 0);
            line[x] ^= change;
        }
    }

    /// The inner colour lies on the right hand.
    void smooth(QPointF from, QPointF to, QRgb inner, QRgb outer)
    {
        const bool isSteep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
        if (isSteep) {
            from = from.transposed();
            to = to.transposed();
        }
        if ((to.x() < from.x()) != isSteep)
            std::swap(inner, outer);
        if (to.x() < from.x())
            std::swap(from, to);
        const QSize size = isSteep ? m_image.size().transposed() : m_image.size();
        const double slope = (to.y() - from.y()) / (to.x() - from.x());
        const int end = std::min(size.width(), floorOf(to.x() + 0.5));
        for (int x = std::max(0, floorOf(from.x() + 0.5)); x < end; ++x) {
            const double border = from.y() + slope * (x + 0.5 - from.x());
            const int y = floorOf(border);
            const auto before = unsigned((border - y) * 256);
            if (y >= 0 && y < size.height())
                m_fringe.push_back({isSteep ? x * size.height() + y : y * size.width() + x,
                                    before < 128 ? outer : inner, std::min(before, 256 - before)});
        }
    }

    QImage& m_image;
    QRgb* m_pixels;
    const RenderRequest& m_request;
    const Projection& m_projection;
    Size m_size;
    const Tiling& m_tiling;
    QRgb m_backdrop;
    std::vector<int> m_ends; ///< For each line, the pixel after the last that holds a change.
    Area m_area;
    std::vector<Row> m_rows;
    std::vector<Fringe> m_fringe;
};

/// Stretches of single rows that hold all cells in view. Of rings, an area may hold several times as many as are.
std::vector<Area> stretchesInView(const std::vector<Area>& areas, const Projection& projection, const QRectF& view)
{
    const int cellsAtOnce = projection.scale < 8 ? 16 : 8;
    const double reach = cellsAtOnce * projection.scale;
    const QRectF near = view.adjusted(-reach, -reach, reach, reach);
    std::vector<Area> stretches;
    for (const Area area : areas) {
        for (int y = area.top; y < area.bottom; ++y) {
            const int stride = tilingOf(projection.size).strideOf(projection.size, y);
            for (int left = area.left; left < area.right; left += cellsAtOnce * stride) {
                const int right = std::min(area.right, left + cellsAtOnce * stride);
                if (!near.contains(projection.centre({(left + right) / 2 & -stride, y})))
                    continue;
                if (stretches.empty() || stretches.back().top != y || stretches.back().right != left)
                    stretches.push_back({left, y, right, y + 1});
                stretches.back().right = right;
            }
        }
    }
    return stretches;
}

} // namespace

void coverCurve(Coverage& coverage, const Projection& projection, const Curve& curve)
{
    curve.flatten(flatnessInPixels / projection.scale,
                  [&](Point from, Point to) { coverage.addLine(projection.map(from), projection.map(to)); });
}

void rasterTilesNear(QImage& image, const RenderRequest& request, const Projection& projection, bool marksDrawnWalls,
                     Coverage& coverage)
{
    constexpr double smallestGridScale = 10;
    constexpr std::uint8_t faint = 26;
    const Style& style = request.style;
    const Size size = request.maze.size();
    const Tiling& tiling = tilingOf(size);
    const std::vector<Area> areas = projection.areasIn(image.rect());

    TileFiller filler(image, request, projection);
    for (const Area area : areas) {
        if (!area.isEmpty())
            filler.addArea(area);
    }
    filler.finish();

    const std::vector<Area> stretches = stretchesInView(areas, projection, image.rect());
    const auto coverEdges = [&](int level, bool withOpen, auto isWanted) {
        for (const Area stretch : stretches) {
            forEachEdgeInRow(request.maze, stretch, stretch.top, level, withOpen,
                             [&](HalfEdge way, bool hasWall, bool isKept) {
                                 if (isWanted(hasWall, isKept))
                                     coverCurve(coverage, projection, tiling.curveOf(size, way.cell, way.side));
                             });
        }
    };
    const double width = std::max(1.0, style.wallWidth * projection.scale);
    coverage.reset(image.size(), projection.scale);
    if (style.grid && projection.scale >= smallestGridScale) {
        coverage.setPen(1, style.gridShade);
        coverEdges(request.level, true, [](bool hasWall, bool) { return !hasWall; });
    }
    if (style.levelBelow && request.level > 0 && projection.scale >= smallestGridScale) {
        coverage.setPen(width, faint);
        coverEdges(request.level - 1, false, [](bool, bool) { return true; });
    }
    coverage.setPen(width);
    coverEdges(request.level, false, [=](bool, bool isKept) { return !isKept || !marksDrawnWalls; });
    coverage.inkInto(image, style.colours.wall);
    if (marksDrawnWalls) {
        coverEdges(request.level, false, [](bool, bool isKept) { return isKept; });
        coverage.inkInto(image, style.colours.drawnWall);
    }
}

void rasterTilesFar(QImage& image, const RenderRequest& request, const Projection& projection, ShadePyramid& pyramid,
                    std::vector<QRgb>& colours)
{
    const Size size = request.maze.size();
    const QRgb backdrop = qPremultiply(request.style.colours.backdrop);
    const QRect shown = QRectF(projection.map({}), projection.map(size.extent())).toAlignedRect() & image.rect();
    image.fill(backdrop);
    Area cells;
    for (const Area area : projection.areasIn(shown))
        cells = cells.united(area);
    if (shown.isEmpty() || cells.isEmpty())
        return;

    // The colours of the rows of squares that are in view.
    const int tier = farTierOf(size, projection.scale);
    const int first = (cells.left & -tilingOf(size).strideOf(size, cells.top)) >> tier;
    const int count = ((cells.right - 1) >> tier) - first + 1;
    const int top = cells.top >> tier;
    const int rows = ((cells.bottom - 1) >> tier) - top + 1;
    const CellColours cellColours(request);
    colours.resize(std::max(colours.size(), std::size_t(rows) * count));
    // Of its lowest tiers the pyramid keeps nothing, so those can be shared out.
    const int parts = tier < ShadePyramid::firstKeptTier ? 4 : 1;
    forEachInParallel(parts, [&](int part) {
        ShadePyramid own;
        for (int row = rows * part / parts; row < rows * (part + 1) / parts; ++row)
            shadeSquares(std::span(colours).subspan(std::size_t(row) * count, count), request, cellColours,
                         parts > 1 ? own : pyramid, tier, first, top + row);
    });

    // Where cells are large, or the picture is, one sample serves two by two pixels.
    const int pitch =
        projection.scale >= 2 || (projection.scale >= 1 && std::int64_t(shown.width()) * shown.height() > 1 << 20) ? 2
                                                                                                                   : 1;
    const int width = shown.width();
    const std::ptrdiff_t stride = image.width();
    QRgb* const corner = reinterpret_cast<QRgb*>(image.scanLine(shown.top())) + shown.left();
    forEachInParallel((shown.height() + pitch - 1) / pitch, [&, cells, squares = colours.data()](int line) {
        const int y = line * pitch;
        std::vector<Cell> samples((width + pitch - 1) / pitch);
        tilingOf(size).cellsUnder(size, projection.unmap(shown.topLeft() + QPointF(0, y) + QPointF(pitch, pitch) / 2),
                                  pitch / projection.scale, samples);
        QRgb* pixels = corner + y * stride;
        for (int x = 0; const Cell cell : samples) {
            pixels[x] = pixels[std::min(x + pitch - 1, width - 1)] =
                cells.contains(cell)
                    ? squares[std::ptrdiff_t((cell.y >> tier) - top) * count + (cell.x >> tier) - first]
                    : backdrop;
            x += pitch;
        }
        if (pitch == 2 && y + 1 < shown.height())
            std::copy_n(pixels, width, pixels + stride);
    });
}

} // namespace mazewright
