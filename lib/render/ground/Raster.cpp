#include "render/ground/Raster.h"

#include "render/ground/CellColours.h"

#include <cstring>
#include <numeric>

namespace mazewright {
namespace {

QRgb* scanLine(QImage& image, int y)
{
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

void repeatLine(QImage& image, int y)
{
    std::memcpy(image.scanLine(y), image.constScanLine(y - 1), image.bytesPerLine());
}

/// Where one column or row of pixels lies on the maze.
struct Place
{
    int cell; ///< -1 before the maze, and its size after it.
    int post; ///< The grid line whose walls cover it, or -1.
    bool onGridLine;

    bool operator==(const Place&) const = default;
};

std::vector<Place> placesAlong(int pixels, double origin, double scale, int cells, int wall)
{
    const auto pixelOf = [&](int line) { return int(std::floor(origin + line * scale + 0.5)); };
    std::vector<Place> places;
    places.reserve(pixels);
    int cell = std::clamp(int(std::floor(-origin / scale)) - 1, -1, cells);
    for (int pixel = 0; pixel < pixels; ++pixel) {
        while (cell < cells && pixel >= pixelOf(cell + 1))
            ++cell;
        const bool afterLine = cell >= 0 && pixel < pixelOf(cell) + wall - wall / 2;
        const bool beforeLine = cell < cells && pixel >= pixelOf(cell + 1) - wall / 2;
        places.push_back({cell, afterLine ? cell : beforeLine ? cell + 1 : -1, pixel == pixelOf(cell)});
    }
    return places;
}

class NearRaster
{
public:
    NearRaster(const RenderRequest& request, const std::vector<Place>& columns, double scale, bool marksDrawnWalls)
        : m_request(request),
          m_cellColours(request),
          m_size(request.maze.size()),
          m_grid(request.style.grid && scale >= smallestGridScale),
          m_showsBridges(scale >= smallestBridgedScale),
          m_marksDrawnWalls(marksDrawnWalls),
          m_left(columns.front().cell - 1),
          m_count(columns.back().cell + 2 - m_left),
          m_colours(2 * m_count),
          m_walls(m_count),
          m_wallsAbove(m_count),
          m_wallsOfCells(m_count)
    {
        for (const Place& column : columns) {
            const bool onPost = column.post >= 0;
            m_columns.push_back({column.cell - m_left, column.cell - m_left + (column.onGridLine ? m_count : 0),
                                 (onPost ? column.post : column.cell) - m_left, withDrawn(onPost ? WallWest : 0),
                                 withDrawn(onPost ? anyWallAtPost : unsigned(WallNorth))});
        }
    }

    void write(const Place& row, QRgb* pixels)
    {
        if (row.cell != m_cellRow)
            loadCells(m_cellRow = row.cell);
        const bool onPosts = row.post >= 0;
        if (onPosts && row.post != m_postRow)
            loadPosts(m_postRow = row.post);

        const QRgb ink = m_request.style.colours.wall;
        const QRgb drawnInk = m_request.style.colours.drawnWall;
        const std::uint8_t* walls = onPosts ? m_walls.data() : m_wallsOfCells.data();
        const QRgb* colours = m_colours.data() + (row.onGridLine ? m_count : 0);
        const auto colourOf = row.onGridLine ? &Column::cell : &Column::colour;
        const auto inkedBy = onPosts ? &Column::inkedOnPosts : &Column::inkedInCells;
        const auto fill = [&](auto inkOf) {
            for (const Column& column : m_columns) {
                const unsigned bits = walls[column.wall] & column.*inkedBy;
                // A mask of all bits or none, since a branch on a wall is mispredicted half the time.
                const QRgb inked = -QRgb(bits != 0);
                *pixels++ = (inkOf(bits) & inked) | (colours[column.*colourOf] & ~inked);
            }
        };
        if (m_marksDrawnWalls && hasDrawnBits({walls, std::size_t(m_count)}))
            fill([inks = std::array{ink, drawnInk}](unsigned bits) { return inks[bits >= drawn(1)]; });
        else
            fill([ink](unsigned) { return ink; });
    }

private:
    static constexpr double smallestGridScale = 7;
    static constexpr unsigned anyWallAtPost = 4;

    /// Beside each wall bit stands another, which is set if that wall is drawn.
    static constexpr unsigned drawn(unsigned bits) { return bits << 4; }
    static constexpr std::uint8_t withDrawn(unsigned bits) { return std::uint8_t(bits | drawn(bits)); }
    static bool hasDrawnBits(std::span<const std::uint8_t> walls)
    {
        return std::accumulate(walls.begin(), walls.end(), std::uint8_t(0), std::bit_or<std::uint8_t>()) >= drawn(1);
    }

    /// Indices into the rows below, and the wall bits that ink this column.
    struct Column
    {
        int cell;
        int colour;
        int wall;
        std::uint8_t inkedInCells;
        std::uint8_t inkedOnPosts;
    };

    void loadWalls(int y, std::vector<std::uint8_t>& walls) const
    {
        std::ranges::fill(walls, 0);
        const int first = std::max(m_left, 0);
        const int end = std::min(m_left + m_count, m_size.width + 1);
        if (y >= 0 && first < end) {
            const std::span run = std::span(walls).subspan(first - m_left, end - first);
            if (m_showsBridges)
                wallsBesideBridges(m_request.maze, {first, y, m_request.level}, run);
            else
                m_request.maze.wallsOfRow({first, y, m_request.level}, run);
        }
        if (m_marksDrawnWalls && y >= 0 && y < m_size.height && first < end) {
            const std::uint8_t* origins =
                m_request.maze.originPlane().row(m_size.rowOf({0, y, m_request.level})) + first;
            const std::span inside = std::span(walls).subspan(first - m_left, std::min(end, m_size.width) - first);
            for (std::size_t at = 0; at < inside.size(); ++at)
                inside[at] |= drawn(origins[at] & inside[at]);
        }
    }

    void loadCells(int y)
    {
        const Colours& palette = m_request.style.colours;
        loadWalls(y, m_wallsOfCells);
        std::fill_n(m_colours.begin(), m_count, qPremultiply(palette.backdrop));
        const Area inside = m_size.area().intersected({m_left, y, m_left + m_count, y + 1});
        if (!inside.isEmpty())
            m_cellColours.fill({inside.left, y, m_request.level},
                               std::span(m_colours).subspan(inside.left - m_left, inside.width()));
        std::copy_n(m_colours.begin(), m_count, m_colours.begin() + m_count);
        for (int x = inside.left; m_grid && !inside.isEmpty() && x < inside.right; ++x) {
            QRgb& lined = m_colours[m_count + x - m_left];
            if (!m_request.maze.has({x, y, m_request.level}, Masked))
                lined = mix(lined, palette.wall, m_request.style.gridShade);
        }
    }

    void loadPosts(int y)
    {
        loadWalls(y, m_walls);
        loadWalls(y - 1, m_wallsAbove);
        std::uint8_t fromTheWest = 0;
        for (int at = 0; at < m_count; ++at) {
            const std::uint8_t own = m_walls[at];
            const unsigned meeting = own | fromTheWest | (m_wallsAbove[at] & withDrawn(WallWest));
            m_walls[at] |= (meeting ? anyWallAtPost : 0) | (meeting >= drawn(1) ? drawn(anyWallAtPost) : 0);
            fromTheWest = own & withDrawn(WallNorth);
        }
    }

    const RenderRequest& m_request;
    CellColours m_cellColours;
    Size m_size;
    bool m_grid;
    bool m_showsBridges;
    bool m_marksDrawnWalls;
    int m_left;
    int m_count;
    int m_cellRow = -2;
    int m_postRow = -2;
    std::vector<Column> m_columns;
    std::vector<QRgb> m_colours; ///< Of each cell, and then of each cell under a grid line.
    std::vector<std::uint8_t> m_walls;
    std::vector<std::uint8_t> m_wallsAbove;
    std::vector<std::uint8_t> m_wallsOfCells;
};

/// Blends `over` into `colours` by a channel's shares.
void blend(std::span<QRgb> colours, const std::vector<std::uint8_t>& row, int first, QRgb over)
{
    if (row.empty())
        return;
    const std::uint8_t* shares = &row[first];
    for (std::size_t at = 0; at < colours.size(); ++at)
        colours[at] = mix(colours[at], over, shares[at] + (shares[at] >> 7));
}

} // namespace

int wallPixels(const Style& style, double scale)
{
    return std::clamp(int(std::lround(style.wallWidth * scale)), 1, std::max(1, int(scale) - 1));
}

void rasterNear(QImage& image, const RenderRequest& request, const Projection& projection, bool marksDrawnWalls)
{
    const Size size = request.maze.size();
    const int wall = wallPixels(request.style, projection.scale);
    const auto columns = placesAlong(image.width(), projection.origin.x(), projection.scale, size.width, wall);
    const auto rows = placesAlong(image.height(), projection.origin.y(), projection.scale, size.height, wall);
    NearRaster raster(request, columns, projection.scale, marksDrawnWalls);
    for (int y = 0; y < image.height(); ++y) {
        if (y > 0 && rows[y] == rows[y - 1])
            repeatLine(image, y);
        else
            raster.write(rows[y], scanLine(image, y));
    }
}

void rasterLevelBelow(QImage& image, const RenderRequest& request, const Projection& projection)
{
    // Drawn in shares of ink, which are then blended in.
    constexpr QRgb faint = 0xff000000 | 24;
    constexpr QRgb clear = 0xff000000;
    Style shares{.colours = {}, .wallWidth = request.style.wallWidth};
    shares.colours.backdrop = shares.colours.floor = shares.colours.room = shares.colours.terrain = clear;
    shares.colours.wall = shares.colours.block = faint;
    QImage below(image.size(), QImage::Format_RGB32);
    rasterNear(below, {request.maze, request.level - 1, shares, {}}, projection);
    for (int y = 0; y < image.height(); ++y) {
        QRgb* pixels = scanLine(image, y);
        std::transform(
            pixels, pixels + image.width(), scanLine(below, y), pixels,
            [wall = request.style.colours.wall](QRgb own, QRgb share) { return mix(own, wall, share & 0xff); });
    }
}

void wallsBesideBridges(const Maze& maze, Cell first, std::span<std::uint8_t> walls)
{
    maze.wallsOfRow(first, walls);
    if (!maze.mayHaveCrossings())
        return;
    const Size size = maze.size();
    const int left = std::max(first.x - 1, 0);
    const int right = std::min(first.x + int(walls.size()), size.width);
    for (int y = std::max(first.y - 1, 0); y <= first.y && y < size.height; ++y) {
        const std::uint8_t* flags = maze.flagPlane().row(size.rowOf({0, y, first.z}));
        if (!(std::accumulate(flags + left, flags + right, std::uint8_t(0), std::bit_or<std::uint8_t>()) & Crossing))
            continue;
        for (int x = first.x; x < right; ++x) {
            const std::uint8_t own = y < first.y ? std::uint8_t(WallNorth) : squareWallFlags;
            walls[x - first.x] &=
                ~((flags[x] & Crossing ? own : 0) | (y == first.y && x > 0 && flags[x - 1] & Crossing ? WallWest : 0));
        }
    }
}

int farTierOf(Size size, double scale)
{
    // A square is one to two pixels wide; a small maze can afford squares of a little less than one.
    const double leeway = size.width * size.height <= 1 << 20 ? 0.45 : 0;
    return std::max(0, int(std::ceil(-std::log2(scale) - leeway)));
}

void shadeSquares(std::span<QRgb> colours, const RenderRequest& request, const CellColours& cellColours,
                  ShadePyramid& pyramid, int tier, int first, int row)
{
    const Colours& palette = request.style.colours;
    const Size size = request.maze.size();
    const ShadePyramid::Row& shades = pyramid.row(request.maze, request.level, tier, row);
    // On an inner ring, one cell spans several squares.
    const int span = std::max(1, tilingOf(size).strideOf(size, row << tier) >> tier);
    const std::span ofCells = colours.first((colours.size() + span - 1) / span);
    std::ranges::fill(ofCells, qPremultiply(palette.floor));
    cellColours.tint({first << tier, row << tier, request.level}, span << tier, ofCells);
    for (auto at = std::ssize(ofCells); span > 1 && at-- > 0;)
        std::fill(colours.begin() + at * span, colours.begin() + std::min(std::ssize(colours), (at + 1) * span),
                  QRgb(ofCells[at]));
    blend(colours, shades[ShadePyramid::Rough], first, palette.terrain);
    blend(colours, shades[ShadePyramid::Ink], first, palette.wall);
    blend(colours, shades[ShadePyramid::Outside], first, qPremultiply(palette.backdrop));
}

void rasterFar(QImage& image, const RenderRequest& request, const Projection& projection, ShadePyramid& pyramid)
{
    const Colours& palette = request.style.colours;
    const Size size = request.maze.size();
    const int tier = farTierOf(size, projection.scale);
    const auto squareAt = [&](double pixel, int cells) {
        return std::clamp(int((pixel + 0.5) / projection.scale), 0, cells - 1) >> tier;
    };

    const QRect whole(QPoint(projection.column(0), projection.row(0)),
                      QPoint(projection.column(size.width), projection.row(size.height)));
    const QRect shown = whole & image.rect();
    if (shown != image.rect())
        image.fill(qPremultiply(palette.backdrop));
    if (shown.isEmpty())
        return;

    std::vector<int> squares;
    for (int x = shown.left(); x <= shown.right(); ++x)
        squares.push_back(squareAt(x - projection.origin.x(), size.width));
    const int first = squares.front();
    std::vector<QRgb> colours(squares.back() - first + 1);
    const CellColours cellColours(request);

    for (int y = shown.top(), previous = -1; y <= shown.bottom(); ++y) {
        const int row = squareAt(y - projection.origin.y(), size.height);
        if (row != std::exchange(previous, row))
            shadeSquares(colours, request, cellColours, pyramid, tier, first, row);
        std::ranges::transform(squares, scanLine(image, y) + shown.left(),
                               [&](int square) { return colours[square - first]; });
    }
}

} // namespace mazewright
