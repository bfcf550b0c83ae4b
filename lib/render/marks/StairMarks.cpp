// Stairs, seen from the side. Those that lead up are solid and rise to the right; those that lead down are hollow and
// fall. Where there is room they carry an arrow, and a number that both ends of the flight share.
#include "render/Marks.h"
#include "render/RowCensus.h"
#include "render/marks/Copies.h"
#include "render/marks/NumberLabels.h"

namespace mazewright {
namespace {

constexpr double smallestSteppedScale = 6;
constexpr double smallestLevelNumberScale = 16;
/// In a larger maze the numbers would be too long to read, and counting up to them too slow.
constexpr int mostNumberedCells = 1 << 20;

/// The cells in view that have stairs, in reading order.
struct StairCells
{
    std::vector<Cell> up;
    std::vector<Cell> down;
    std::vector<Cell> both;
};

StairCells stairsIn(const Maze& maze, Area cells, int level, RowCensus& census)
{
    const Size size = maze.size();
    StairCells found;
    for (int y = cells.top; y < cells.bottom; ++y) {
        const int row = size.rowOf({0, y, level});
        if (census.flightsIn(maze, row) == 0 && (level == 0 || census.flightsIn(maze, row - size.height) == 0))
            continue;
        const std::uint8_t* here = maze.flagPlane().row(row);
        const std::uint8_t* below = level > 0 ? maze.flagPlane().row(row - size.height) : nullptr;
        for (int x = cells.left; x < cells.right; ++x) {
            const bool up = here[x] & StairsUp;
            const bool down = below && below[x] & StairsUp;
            if (up || down)
                (!down ? found.up : !up ? found.down : found.both).push_back({x, y, level});
        }
    }
    return found;
}

/// Numbers the flights from 1, in the reading order of their lower ends.
class FlightNumbers
{
public:
    FlightNumbers(const Maze& maze, RowCensus& census) : m_maze(maze), m_before(maze.size().rowCount() + 1)
    {
        for (int row = 0; row < maze.size().rowCount(); ++row)
            m_before[row + 1] = m_before[row] + census.flightsIn(maze, row);
    }

    int largest() const { return m_before.back(); }
    int of(Cell lowerEnd) const
    {
        const int row = m_maze.size().rowOf(lowerEnd);
        const std::span upToIt(m_maze.flagPlane().row(row), lowerEnd.x + 1);
        return m_before[row] + int(std::ranges::count_if(upToIt, [](std::uint8_t cell) { return cell & StairsUp; }));
    }

private:
    const Maze& m_maze;
    std::vector<int> m_before; ///< For each row.
};

class StairPainter
{
public:
    StairPainter(QPainter& painter, const Colours& colours, const Projection& projection)
        : m_painter(painter), m_projection(projection), m_ink(colours.secondPath), m_floor(colours.floor)
    {}

    /// Too small for steps.
    void paintDots(const StairCells& stairs)
    {
        const double half = m_projection.scale * 0.3;
        for (const std::vector<Cell>* cells : {&stairs.up, &stairs.down, &stairs.both})
            paintAtEach(*cells,
                        [&](QPointF centre) { m_painter.fillRect(squareAround(centre, half).toRect(), m_ink); });
    }

    /// Larger than their cells, on a plate that sets them off from the walls.
    void paintBadges(const StairCells& stairs, double radius)
    {
        for (const std::vector<Cell>* cells : {&stairs.up, &stairs.down, &stairs.both}) {
            paintAtEach(*cells, [&](QPointF centre) {
                m_painter.setPen(QPen(m_ink, 1));
                m_painter.setBrush(m_floor);
                m_painter.drawRoundedRect(squareAround(centre, radius + 2), 3, 3);
            });
        }
        paintPlain(stairs, radius - 1);
    }

    void paintPlain(const StairCells& stairs, double radius)
    {
        paintAtEach(stairs.up, [&](QPointF centre) { paintSteps(centre, radius, Up); });
        paintAtEach(stairs.down, [&](QPointF centre) { paintSteps(centre, radius, Down); });
        paintTwoWay(stairs.both, radius);
    }

    /// The steps draw back into one corner, and the number stands over their low end. False if it would be illegible.
    bool paintNumbered(const StairCells& stairs, const FlightNumbers& numbers, double radius)
    {
        const double scale = m_projection.scale;
        NumberLabels labels(NumberLabels::fitting(scale * 0.44, NumberLabels::digitsOf(numbers.largest()), scale * 0.6),
                            QFont::DemiBold);
        if (!labels.isLegible())
            return false;
        for (const Direction way : {Up, Down}) {
            const std::vector<Cell>& cells = way == Up ? stairs.up : stairs.down;
            const double towardsTop = way == Up ? scale : -scale;
            paintAtEach(cells, [&](QPointF centre) {
                paintSteps(centre + QPointF(towardsTop, scale) * 0.08, scale * 0.3, way);
            });
            for (const Cell cell : cells)
                labels.add(numbers.of(std::min(cell, neighbour(cell, way))),
                           m_projection.centre(cell) - QPointF(towardsTop * 0.15, scale * 0.23));
        }
        paintTwoWay(stairs.both, radius);
        labels.draw(m_painter, m_ink);
        return true;
    }

private:
    static QRectF squareAround(QPointF centre, double half)
    {
        return {centre - QPointF(half, half), centre + QPointF(half, half)};
    }

    void paintAtEach(const std::vector<Cell>& cells, const std::function<void(QPointF)>& paintAt)
    {
        std::vector<QPointF> centres(cells.size());
        std::ranges::transform(cells, centres.begin(), [this](Cell cell) { return m_projection.centre(cell); });
        paintCopies(m_painter, centres, paintAt);
    }

    void paintTwoWay(const std::vector<Cell>& cells, double radius)
    {
        const QPointF apart = QPointF(radius, radius) * 0.48;
        paintAtEach(cells, [&](QPointF centre) { paintSteps(centre - apart, radius * 0.52, Up); });
        paintAtEach(cells, [&](QPointF centre) { paintSteps(centre + apart, radius * 0.52, Down); });
    }

    void paintSteps(QPointF centre, double radius, Direction way)
    {
        // In thirds of the radius.
        static constexpr std::array<QPointF, 8> steps{
            {{-3, 3}, {-3, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, -3}, {3, -3}, {3, 3}}};
        static constexpr std::array<QPointF, 3> arrowUp{{{1, -0.1}, {2.4, 2.1}, {-0.4, 2.1}}};
        static constexpr std::array<QPointF, 3> arrowDown{{{1, 2.3}, {2.3, 0.2}, {-0.3, 0.2}}};
        const bool isUp = way == Up;
        const double line = std::max(1.0, radius / 8);
        const auto draw = [&](auto corners) {
            const double third = (isUp ? radius : radius - line / 2) / 3;
            for (QPointF& corner : corners)
                corner = centre + third * QPointF(isUp ? corner.x() : -corner.x(), corner.y());
            m_painter.drawPolygon(corners.data(), int(corners.size()));
        };
        m_painter.setPen(isUp ? QPen(Qt::NoPen) : QPen(m_ink, line, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        m_painter.setBrush(isUp ? m_ink : m_floor);
        draw(steps);
        if (radius < 4.5)
            return;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(isUp ? m_floor : m_ink);
        draw(isUp ? arrowUp : arrowDown);
    }

    QPainter& m_painter;
    const Projection& m_projection;
    QColor m_ink;
    QColor m_floor;
};

} // namespace

void paintStairs(QPainter& painter, const RenderRequest& request, const Projection& projection, Area cells,
                 RowCensus& census)
{
    constexpr double smallestDottedScale = 3;
    const Maze& maze = request.maze;
    const double scale = projection.scale;
    if (maze.size().levels == 1)
        return;
    StairPainter stairPainter(painter, request.style.colours, projection);
    // Counted over the level and not the view, or the marks would change as one pans.
    if (request.style.markers && scale < request.style.findableBelow &&
        !census.hasMoreFlightsThan(maze, request.level, mostFindableMarks)) {
        const double radius = markerRadius(request.style, scale);
        const Area near = cells.grown(int((radius + 3) / scale) + 1).intersected(maze.size().area());
        stairPainter.paintBadges(stairsIn(maze, near, request.level, census), radius);
        return;
    }
    if (scale < smallestDottedScale)
        return;
    const StairCells stairs = stairsIn(maze, cells, request.level, census);
    const double radius = scale * 0.36;
    const bool mayBeNumbered = scale >= smallestLevelNumberScale && maze.size().cellCount() <= mostNumberedCells;
    if (scale < smallestSteppedScale)
        stairPainter.paintDots(stairs);
    else if (!mayBeNumbered || !stairPainter.paintNumbered(stairs, FlightNumbers(maze, census), radius))
        stairPainter.paintPlain(stairs, radius);
}

} // namespace mazewright
