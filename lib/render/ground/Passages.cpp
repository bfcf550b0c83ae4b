#include "render/ground/Passages.h"

#include "maze/tilings/CellRuns.h"
#include "maze/tilings/Posts.h"
#include "render/Outlines.h"
#include "render/ground/CellColours.h"

#include <QPainter>

#include <map>

namespace mazewright {

namespace {

/// In cells, with the outlines.
constexpr double passageWidth = 0.74;
constexpr double groundWidth = 1.3;

class PassagePainter
{
public:
    PassagePainter(QPainter& painter, const RenderRequest& request, const Projection& projection, Progress& progress)
        : m_painter(painter),
          m_request(request),
          m_maze(request.maze),
          m_size(m_maze.size()),
          m_projection(projection),
          m_progress(progress),
          m_colours(request)
    {}

    void paint()
    {
        const Colours& colours = m_request.style.colours;
        const double inner = std::max(passageWidth - 2 * m_request.style.wallWidth, 0.3);
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintLayer(&PassagePainter::addGround, groundWidth, Qt::RoundCap, colours.block);
        paintLayer(&PassagePainter::addInnerGround, 0, Qt::FlatCap, colours.block);
        paintLayer(&PassagePainter::addPassages, passageWidth, Qt::RoundCap, colours.wall);
        paintLayer(&PassagePainter::addDoorways, passageWidth, Qt::FlatCap, colours.wall);
        paintLayer(&PassagePainter::addPassages, inner, Qt::RoundCap);
        paintLayer(&PassagePainter::addOpenSpace, 0, Qt::FlatCap);
        // A little longer than their outlines, of which a hairline would otherwise show across their ends.
        m_overhang = 0.03;
        paintLayer(&PassagePainter::addDoorways, inner, Qt::FlatCap);
        m_overhang = 0;
        paintLayer(&PassagePainter::addBridge, passageWidth, Qt::FlatCap, colours.wall);
        m_overhang = 0.03;
        paintLayer(&PassagePainter::addBridge, inner, Qt::FlatCap);
    }

private:
    using Add = void (PassagePainter::*)(QPainterPath&, Cell) const;

    /// Without a width it fills, and without an ink each cell has its own colour.
    void paintLayer(Add add, double width, Qt::PenCapStyle cap, std::optional<QRgb> ink = {})
    {
        std::map<QRgb, QPainterPath> paths;
        const auto flush = [&] {
            for (auto& [colour, path] : std::exchange(paths, {})) {
                path.setFillRule(Qt::WindingFill);
                if (!path.isEmpty() && width == 0)
                    m_painter.fillPath(path, QColor(colour));
                else if (!path.isEmpty())
                    m_painter.strokePath(
                        path, QPen(QColor(colour), width * m_projection.scale, Qt::SolidLine, cap, Qt::RoundJoin));
            }
        };
        std::vector<QRgb> row(m_size.width);
        for (int y = 0, unpainted = 0; y < m_size.height; ++y) {
            m_progress.report(y, m_size.height);
            m_colours.fill({0, y, m_request.level}, row);
            forEachTile(m_size, {0, y, m_size.width, y + 1}, m_request.level, [&](Cell cell) {
                if (m_maze.isFloor(cell))
                    (this->*add)(paths[ink.value_or(row[cell.x])], cell);
            });
            unpainted += m_size.width;
            if (unpainted >= longestPath / 8) {
                unpainted = 0;
                flush();
            }
        }
        flush();
    }

    void addDot(QPainterPath& path, Cell cell) const
    {
        addCurve(path, m_projection, {m_size.centreOf(cell), m_size.centreOf(cell) + Point{0.01, 0}});
    }

    void addGround(QPainterPath& path, Cell cell) const
    {
        addDot(path, cell);
        for (const Direction side : m_size.sidesOf(cell)) {
            if (const Cell other = m_size.neighbour(cell, side); storesWall(side) && m_maze.isFloor(other))
                addCurve(path, m_projection, tilingOf(m_size).trackOf(m_size, cell, other));
        }
    }

    void addPassages(QPainterPath& path, Cell cell) const
    {
        std::vector<Curve> ways = waysToDoors(m_maze, cell);
        for (const Direction side : m_size.sidesOf(cell)) {
            if (m_maze.isPassage(cell, side) || m_maze.hasTunnel(cell, side) || m_maze.has(cell, Crossing))
                ways.push_back(wayTowards(m_size, cell, m_size.neighbour(cell, side)));
        }
        if (ways.empty())
            addDot(path, cell);
        addWays(path, m_projection, ways);
    }

    /// They reach past the round end of the passage, and so open it.
    void addDoorways(QPainterPath& path, Cell cell) const
    {
        for (const Curve& way : waysToDoors(m_maze, cell)) {
            addCurve(path, m_projection,
                     partOf(way, 1, 1 + (passageWidth / 2 + m_overhang) / distance(way.from, way.to)));
        }
    }

    /// The area between the centres of the cells round each of its posts, where they are all `joined(way)`.
    template <class Joined>
    void addPosts(QPainterPath& path, Cell cell, Joined joined) const
    {
        for (const Direction side : m_size.sidesOf(cell)) {
            bool isOwnAndJoined = true;
            QPolygonF centres;
            forEachWayFrom(m_size, {cell, side}, [&](HalfEdge way) {
                isOwnAndJoined = isOwnAndJoined && way.cell >= cell && joined(way);
                if (isOwnAndJoined)
                    centres << m_projection.centre(way.cell);
            });
            if (isOwnAndJoined)
                path.addPolygon(centres);
        }
    }

    /// Round some posts the cells are so far apart that the strokes leave a hole.
    void addInnerGround(QPainterPath& path, Cell cell) const
    {
        if (!m_size.isSquare())
            addPosts(path, cell, [this](HalfEdge way) { return m_maze.isFloor(way.cell); });
    }

    void addOpenSpace(QPainterPath& path, Cell cell) const
    {
        addPosts(path, cell, [this](HalfEdge way) { return m_maze.isPassage(way.cell, way.side); });
    }

    void addBridge(QPainterPath& path, Cell cell) const
    {
        if (!m_maze.has(cell, Crossing))
            return;
        const Point half = (0.5 + m_overhang) * (m_maze.isPassage(cell, East) ? Point{1, 0} : Point{0, 1});
        addCurve(path, m_projection, {centreOf(cell) - half, centreOf(cell) + half});
    }

    QPainter& m_painter;
    const RenderRequest& m_request;
    const Maze& m_maze;
    Size m_size;
    const Projection& m_projection;
    Progress& m_progress;
    CellColours m_colours;
    double m_overhang = 0;
};

} // namespace

void paintPassages(QPainter& painter, const RenderRequest& request, const Projection& projection, Progress& progress)
{
    PassagePainter(painter, request, projection, progress).paint();
}

} // namespace mazewright
