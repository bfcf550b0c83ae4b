#include "formats/objects/CuttingPlan.h"

#include "formats/Formats.h"
#include "formats/objects/Footprint.h"

#include <QPainter>

namespace mazewright {

namespace {

struct CutLayer
{
    QByteArray name;
    bool isCut; ///< Or else only scored. Cutters tell the two by their colour: red and blue.
    QList<QPolygonF> outlines;
};

struct CuttingPlan
{
    std::vector<CutLayer> layers;
    QSizeF size;
};

Result<CuttingPlan> planOf(const WriteRequest& request)
{
    constexpr double gap = ObjectOptions::gap;
    const Result<Footprint> footprint = footprintOf(request);
    if (!footprint)
        return footprint.error();
    const double width = footprint->size.width();
    const auto moved = [](QList<QPolygonF> outlines, double right) {
        for (QPolygonF& outline : outlines)
            outline.translate(right, gap);
        return outlines;
    };
    return CuttingPlan{{{"guide", false, moved(footprint->walls, 2 * gap + width)},
                        {"walls", true, moved(footprint->walls, gap)},
                        {"plate", true, moved(footprint->plate, 2 * gap + width)}},
                       request.object.sheetSizeOf(request.project.maze.size())};
}

QByteArray millimetres(double length)
{
    return QByteArray::number(std::round(length * 1000) / 1000, 'g', 8);
}

Result<QByteArray> writeLaserSvg(const WriteRequest& request)
{
    const Result<CuttingPlan> plan = planOf(request);
    if (!plan)
        return plan.error();
    const QByteArray width = millimetres(plan->size.width());
    const QByteArray height = millimetres(plan->size.height());
    QByteArray svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + width + R"(mm" height=")" + height +
                     R"(mm" viewBox="0 0 )" + width + ' ' + height + "\">\n";
    for (const CutLayer& layer : plan->layers) {
        svg += "<g id=\"" + layer.name + R"(" fill="none" stroke-width="0.1" stroke=")" +
               (layer.isCut ? "#ff0000" : "#0000ff") + "\">\n";
        for (const QPolygonF& outline : layer.outlines) {
            svg += "<polygon points=\"";
            for (const QPointF corner : outline)
                svg += millimetres(corner.x()) + ',' + millimetres(plan->size.height() - corner.y()) + ' ';
            svg += "\"/>\n";
        }
        svg += "</g>\n";
    }
    return svg + "</svg>\n";
}

/// Release 12, which every cutter reads. Each value follows a line with the code that says what it is.
Result<QByteArray> writeDxf(const WriteRequest& request)
{
    const Result<CuttingPlan> plan = planOf(request);
    if (!plan)
        return plan.error();
    QByteArray dxf;
    const auto put = [&dxf](std::initializer_list<std::pair<int, QByteArray>> values) {
        for (const auto& [code, value] : values)
            dxf += QByteArray::number(code) + '\n' + value + '\n';
    };
    put({{0, "SECTION"}, {2, "HEADER"}, {9, "$ACADVER"}, {1, "AC1009"}, {9, "$INSUNITS"}, {70, "4"}, {0, "ENDSEC"}});
    put({{0, "SECTION"}, {2, "ENTITIES"}});
    for (const CutLayer& layer : plan->layers) {
        for (const QPolygonF& outline : layer.outlines) {
            put({{0, "POLYLINE"},
                 {8, layer.name},
                 {62, layer.isCut ? "1" : "5"},
                 {66, "1"},
                 {10, "0"},
                 {20, "0"},
                 {70, "1"}});
            for (const QPointF corner : outline)
                put({{0, "VERTEX"}, {8, layer.name}, {10, millimetres(corner.x())}, {20, millimetres(corner.y())}});
            put({{0, "SEQEND"}, {8, layer.name}});
        }
    }
    put({{0, "ENDSEC"}, {0, "EOF"}});
    return dxf;
}

} // namespace

Result<QImage> renderCuttingPlan(const WriteRequest& request, QSize room)
{
    const Result<CuttingPlan> plan = planOf(request);
    if (!plan)
        return plan.error();
    QImage image(plan->size.scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    const double scale = image.width() / plan->size.width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform({scale, 0, 0, -scale, 0, double(image.height())});
    for (const CutLayer& layer : plan->layers) {
        painter.setPen(QPen(layer.isCut ? Qt::red : Qt::blue, 0));
        for (const QPolygonF& outline : layer.outlines)
            painter.drawPolygon(outline);
    }
    painter.end();
    return image;
}

Format laserSvgFormat()
{
    return {.id = "laser-svg",
            .name = Phrase("Formats", "SVG for a laser cutter"),
            .kind = Format::Cut,
            .endings = {"svg"},
            .write = writeLaserSvg,
            .purpose = Purpose::Objects};
}

Format dxfFormat()
{
    return {.id = "dxf",
            .name = Phrase("Formats", "DXF for a laser cutter"),
            .kind = Format::Cut,
            .endings = {"dxf"},
            .write = writeDxf,
            .purpose = Purpose::Objects};
}

} // namespace mazewright
