// Binary STL for a 3D printer: the plate and the walls as one closed surface.
#include "formats/Formats.h"
#include "formats/objects/Footprint.h"
#include "formats/objects/Triangulation.h"

#include <QDataStream>
#include <QIODevice>
#include <QVector3D>

namespace mazewright {

namespace {

class Surface
{
public:
    void addLid(const QList<QPolygonF>& outlines, double height, bool facesUp)
    {
        const QList<QPointF> corners = trianglesWithin(outlines);
        for (qsizetype at = 0; at + 2 < corners.size(); at += 3)
            m_triangles.push_back({raised(corners[at], height), raised(corners[at + 2 - facesUp], height),
                                   raised(corners[at + 1 + facesUp], height)});
    }

    void addSides(const QList<QPolygonF>& outlines, double low, double high)
    {
        for (const QPolygonF& outline : outlines) {
            for (QPointF from = outline.last(); const QPointF to : outline) {
                m_triangles.push_back({raised(from, low), raised(to, low), raised(to, high)});
                m_triangles.push_back({raised(from, low), raised(to, high), raised(from, high)});
                from = to;
            }
        }
    }

    QByteArray bytes() const
    {
        QByteArray file = QByteArray("Mazewright, in millimetres").leftJustified(80);
        QDataStream stream(&file, QIODevice::Append);
        stream.setByteOrder(QDataStream::LittleEndian);
        stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
        stream << quint32(m_triangles.size());
        for (const auto& [a, b, c] : m_triangles)
            stream << QVector3D::normal(a, b, c) << a << b << c << quint16(0);
        return file;
    }

private:
    static QVector3D raised(QPointF point, double height)
    {
        return {float(point.x()), float(point.y()), float(height)};
    }

    std::vector<std::array<QVector3D, 3>> m_triangles;
};

Result<QByteArray> writeStl(const WriteRequest& request)
{
    const Result<Footprint> footprint = footprintOf(request);
    if (!footprint)
        return footprint.error();
    const double floor = request.object.floor;
    const double top = floor + request.object.height;
    Surface surface;
    surface.addLid(footprint->plate, 0, false);
    surface.addSides(footprint->plate, 0, floor);
    surface.addLid(footprint->plate + footprint->walls, floor, true);
    surface.addSides(footprint->walls, floor, top);
    surface.addLid(footprint->walls, top, true);
    return surface.bytes();
}

} // namespace

Format stlFormat()
{
    return {.id = "stl",
            .name = Phrase("Formats", "STL for a 3D printer"),
            .kind = Format::Solid,
            .endings = {"stl"},
            .write = writeStl,
            .purpose = Purpose::Objects};
}

} // namespace mazewright
