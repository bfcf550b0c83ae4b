#include "formats/objects/Footprint.h"
#include "maze/tilings/Posts.h"
#include "support/Bytes.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QDataStream>
#include <QVector3D>
#include <QXmlStreamReader>

using namespace mazewright;
using namespace mazewright::testing;

namespace {

constexpr unsigned flatContents = Everything & ~(Levels | Crossings);

Footprint closedFootprintOf(const Maze& maze)
{
    Progress progress;
    return *footprintOf({{maze}, {.openEnds = false}, progress});
}

double areaOf(const QList<QPolygonF>& outlines)
{
    double twice = 0;
    for (const QPolygonF& outline : outlines) {
        for (QPointF from = outline.last(); const QPointF to : outline) {
            twice += from.x() * to.y() - to.x() * from.y();
            from = to;
        }
    }
    return twice / 2;
}

} // namespace

class ObjectsTest : public QObject
{
    Q_OBJECT

private slots:
    void theNarrowestGapIsAnEdgeLessAWall()
    {
        const ObjectOptions object{.cell = 10, .wall = 2};
        QCOMPARE(object.narrowestGapIn({4, 4}), 8.0);
        QCOMPARE(object.narrowestGapIn({4, 4, 1, TilingId::Hexagon}), 10 / std::sqrt(3.0) - 2);
    }

    void theOutlinesCoverEachWallAndBlockAndNoPassage()
    {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const Maze maze = randomMaze(random, 8, flatContents);
            const Size size = maze.size();
            const Footprint footprint = closedFootprintOf(maze);
            const auto covers = [&](const QList<QPolygonF>& outlines, Point at) {
                const QPointF place(1.8 + 10 * at.x, footprint.size.height() - 1.8 - 10 * at.y);
                return std::ranges::count_if(
                           outlines,
                           [&](const QPolygonF& outline) { return outline.containsPoint(place, Qt::OddEvenFill); }) %
                           2 ==
                       1;
            };
            for (const Cell cell : cellsOf(size)) {
                QCOMPARE(covers(footprint.walls, size.centreOf(cell)), maze.has(cell, Block));
                QCOMPARE(covers(footprint.plate, size.centreOf(cell)), !maze.has(cell, Masked));
            }
            for (const Edge edge : edgesOf(size))
                QCOMPARE(covers(footprint.walls, curveOf(size, edge).middle()),
                         maze.hasWall(edge) || maze.has(edge.cell, Block) || maze.has(size.beyond(edge), Block));
        }
    }

    void anStlIsWatertightAndHoldsItsVolume()
    {
        Random random(2);
        for (int round = 0; round < 80; ++round) {
            const Maze maze = randomMaze(random, 9, flatContents);
            QDataStream stream(written({maze}, "stl", {.openEnds = false})->sliced(84));
            stream.setByteOrder(QDataStream::LittleEndian);
            stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
            std::map<std::array<float, 6>, int> edges;
            double volume = 0;
            while (!stream.atEnd()) {
                std::array<QVector3D, 4> facet;
                quint16 spare = 0;
                stream >> facet[0] >> facet[1] >> facet[2] >> facet[3] >> spare;
                volume += QVector3D::dotProduct(facet[1], QVector3D::crossProduct(facet[2], facet[3])) / 6;
                for (QVector3D from = facet[3]; const QVector3D to : std::span(facet).subspan(1)) {
                    ++edges[{from.x(), from.y(), from.z(), to.x(), to.y(), to.z()}];
                    from = to;
                }
            }
            for (const auto& [edge, count] : edges)
                QVERIFY(count == 1 && edges.contains({edge[3], edge[4], edge[5], edge[0], edge[1], edge[2]}));
            const Footprint footprint = closedFootprintOf(maze);
            QVERIFY(std::abs(volume / (2 * areaOf(footprint.plate) + 6 * areaOf(footprint.walls)) - 1) < 0.001);
        }
    }

    void aCutterGetsMergedOutlinesInMillimetres()
    {
        // The entrance and the exit part the walls of a perfect maze in two. They are cut once and scored once.
        const Project project{grownMaze({10, 8})};
        QXmlStreamReader svg(*written(project, "laser-svg"));
        QVERIFY(svg.readNextStartElement());
        QCOMPARE(svg.attributes().value(QLatin1String("height")), u"93.6mm");
        int outlines = 0;
        while (!svg.atEnd())
            outlines += svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"polygon";
        QVERIFY(!svg.hasError());
        QCOMPARE(outlines, 2 + 2 + 1);
        QCOMPARE(written(project, "dxf")->count("POLYLINE"), outlines);
    }

    void whatCannotBeMadeIsRefused()
    {
        VERIFY_REFUSED(written({grownMaze({4, 4, 2})}, "stl"), "one level");
        VERIFY_REFUSED(written({wovenMaze({12, 12})}, "dxf"), "no crossings");
        VERIFY_REFUSED(written({grownMaze({101, 100})}, "stl"), "10,000 cells");
    }
};

MAZEWRIGHT_SUITE(ObjectsTest)
#include "ObjectsTest.moc"
