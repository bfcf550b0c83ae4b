// GLU's tessellator is plain geometry, and needs no OpenGL context.
#include "formats/objects/Triangulation.h"

#include <GL/glu.h>

#include <array>
#include <deque>
#include <memory>

namespace mazewright {

namespace {

struct Tessellation
{
    std::deque<std::array<GLdouble, 3>> points; ///< GLU keeps pointers to them.
    QList<QPointF> corners;
};

void GLAPIENTRY takeCorner(const GLdouble* point, Tessellation* result)
{
    result->corners << QPointF(point[0], point[1]);
}

void GLAPIENTRY addPoint(const GLdouble* point, void**, const GLfloat*, void** added, Tessellation* result)
{
    *added = result->points.emplace_back(std::array{point[0], point[1], 0.0}).data();
}

/// With this callback GLU gives single triangles, and no fans or strips.
void GLAPIENTRY ignoreEdgeFlag(GLboolean) {}

} // namespace

QList<QPointF> trianglesWithin(const QList<QPolygonF>& outlines)
{
    const std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> owner(gluNewTess(), gluDeleteTess);
    GLUtesselator* tessellator = owner.get();
    if (!tessellator)
        throw std::bad_alloc();
    using Callback = void(GLAPIENTRY*)();
    gluTessCallback(tessellator, GLU_TESS_VERTEX_DATA, reinterpret_cast<Callback>(takeCorner));
    gluTessCallback(tessellator, GLU_TESS_COMBINE_DATA, reinterpret_cast<Callback>(addPoint));
    gluTessCallback(tessellator, GLU_TESS_EDGE_FLAG, reinterpret_cast<Callback>(ignoreEdgeFlag));
    gluTessNormal(tessellator, 0, 0, 1);

    Tessellation result;
    gluTessBeginPolygon(tessellator, &result);
    for (const QPolygonF& outline : outlines) {
        gluTessBeginContour(tessellator);
        for (const QPointF corner : outline) {
            GLdouble* point = result.points.emplace_back(std::array{corner.x(), corner.y(), 0.0}).data();
            gluTessVertex(tessellator, point, point);
        }
        gluTessEndContour(tessellator);
    }
    gluTessEndPolygon(tessellator);
    return result.corners;
}

} // namespace mazewright
