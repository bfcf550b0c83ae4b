#include "formats/objects/Footprint.h"

#include "render/Outlines.h"
#include "render/ground/TileEdges.h"

#include <polyclipping/clipper.hpp>

namespace mazewright {

namespace {

/// Clipper counts in whole numbers.
constexpr double unitsPerMm = 1000;
/// Qt flattens an arc to within half a unit of its own.
constexpr double flatUnitsPerMm = 25;

/// The sides of the cells for which `isIn(cell)` that face one for which it is not.
template <class IsIn>
QPainterPath outlineWhere(const Projection& projection, IsIn isIn)
{
    const Size size = projection.size;
    std::vector<HalfEdge> rim;
    forEachTile(size, size.area(), 0, [&](Cell cell) {
        for (const Direction side : size.sidesOf(cell)) {
            if (isIn(cell) && !isIn(size.neighbour(cell, side)))
                rim.push_back({cell, side});
        }
    });
    QPainterPath path;
    addLoops(path, projection, std::move(rim));
    return path;
}

class Swelling
{
public:
    Swelling(Size size, double height)
        : m_join(size.isSquare() ? ClipperLib::jtMiter : ClipperLib::jtRound), m_height(height)
    {}

    void addAreas(const QPainterPath& path) { add(path, ClipperLib::etClosedPolygon); }
    void addLines(const QPainterPath& path)
    {
        add(path, m_join == ClipperLib::jtRound ? ClipperLib::etOpenRound : ClipperLib::etOpenSquare);
    }

    /// All that was added, grown by so many millimetres and merged.
    QList<QPolygonF> outlines(double growth)
    {
        ClipperLib::Paths merged;
        m_offset.Execute(merged, growth * unitsPerMm);
        ClipperLib::CleanPolygons(merged, 3);
        QList<QPolygonF> polygons;
        for (const ClipperLib::Path& path : merged) {
            QPolygonF polygon;
            for (const ClipperLib::IntPoint corner : path)
                polygon << QPointF(double(corner.X), double(corner.Y)) / unitsPerMm;
            if (!polygon.isEmpty())
                polygons << polygon;
        }
        return polygons;
    }

private:
    void add(const QPainterPath& path, ClipperLib::EndType ends)
    {
        for (const QPolygonF& polygon : path.toSubpathPolygons()) {
            ClipperLib::Path points;
            for (const QPointF point : polygon)
                points.emplace_back(std::llround(point.x() / flatUnitsPerMm * unitsPerMm),
                                    std::llround((m_height - point.y() / flatUnitsPerMm) * unitsPerMm));
            m_offset.AddPath(points, m_join, ends);
        }
    }

    ClipperLib::ClipperOffset m_offset{2, 0.02 * unitsPerMm};
    ClipperLib::JoinType m_join;
    double m_height;
};

} // namespace

double ObjectOptions::narrowestGapIn(Size size) const
{
    double cells = 1;
    for (int y = 0; y < size.height; ++y) {
        for (const Direction side : size.sidesOf({0, y})) {
            const Curve edge = curveOf(size, HalfEdge{{0, y}, side});
            cells = std::min(cells, distance(edge.from, edge.to));
        }
    }
    return std::max(0.0, cells * cell - wall);
}

Phrase ObjectOptions::objectionTo(const Maze& maze) const
{
    constexpr int mostCells = 10'000;
    constexpr int longestSide = 3000;
    const Size size = maze.size();
    if (size.levels > 1 || maze.usedFlags() & Crossing)
        return Phrase("Objects", "An object has one level and no crossings.");
    if (tileCount(size) > mostCells)
        return Phrase("Objects", "An object has up to %1 cells.").arg(mostCells);
    if (std::max(plateSizeOf(size).width(), plateSizeOf(size).height()) > longestSide)
        return Phrase("Objects", "An object is up to %1 mm long.").arg(longestSide);
    if (wall > cell / 2)
        return Phrase("Objects", "A wall can be at most half as thick as a cell is wide.");
    return {};
}

Result<Footprint> footprintOf(const WriteRequest& request)
{
    const ObjectOptions& measures = request.object;
    if (const Phrase objection = measures.objectionTo(request.project.maze); !objection.isEmpty())
        return Error{objection};
    const Maze maze = request.picture.openEnds ? withOpenEnds(request.project.maze) : request.project.maze;
    const Size size = maze.size();
    const QSizeF plateSize = measures.plateSizeOf(size);
    const double rim = measures.wall / 2 + ObjectOptions::ledge;
    const Projection projection{measures.cell * flatUnitsPerMm, QPointF(rim, rim) * flatUnitsPerMm, size};

    QPainterPath lines;
    for (int y = 0; y < size.height; ++y)
        forEachEdgeInRow(maze, size.area(), y, 0, false,
                         [&](HalfEdge way, bool, bool) { addCurve(lines, projection, curveOf(size, way)); });
    Swelling walls(size, plateSize.height());
    walls.addLines(lines);
    walls.addAreas(outlineWhere(projection, [&](Cell cell) { return maze.has(cell, Block); }));
    Swelling plate(size, plateSize.height());
    plate.addAreas(outlineWhere(projection, [&](Cell cell) { return !maze.has(cell, Masked); }));
    return Footprint{walls.outlines(measures.wall / 2), plate.outlines(rim), plateSize};
}

} // namespace mazewright
