#include "formats/pictures/SvgDevice.h"

#include "base/Version.h"
#include "formats/pictures/Images.h"
#include "render/marks/Copies.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <array>
#include <charconv>
#include <cmath>

namespace mazewright {
namespace {

constexpr int dotsPerInch = 96;
/// In bytes. libxml2 refuses an attribute of 10 MB, and editors crawl long before.
constexpr std::size_t longestPathData = 50'000;

/// In hundredths of a pixel. Whole numbers let relative steps add up without drift.
QPoint hundredthsOf(QPointF point)
{
    return (point * 100).toPoint();
}

// These are short enough for std::string to need no memory of its own, which counts when there are millions.
std::string decimalOf(int hundredths)
{
    const int size = std::abs(hundredths);
    std::array<char, 16> text{'-'};
    char* end = std::to_chars(text.data() + 1, &text.back(), size / 100).ptr;
    if (size % 100 != 0) {
        *end++ = '.';
        *end++ = char('0' + size / 10 % 10);
    }
    if (size % 10 != 0)
        *end++ = char('0' + size % 10);
    return {text.data() + int(hundredths >= 0), end};
}

std::string pairOf(QPoint hundredths)
{
    return decimalOf(hundredths.x()) + ' ' + decimalOf(hundredths.y());
}

std::string lineBy(QPoint step)
{
    if (step.y() == 0)
        return 'h' + decimalOf(step.x());
    return step.x() == 0 ? 'v' + decimalOf(step.y()) : 'l' + pairOf(step);
}

QByteArray attribute(const QByteArray& name, QByteArrayView value)
{
    return ' ' + name + "=\"" + value.toByteArray() + '"';
}

/// `role` is "fill" or "stroke".
QByteArray inkOf(const QByteArray& role, const QColor& colour, double opacity)
{
    const double alpha = colour.alphaF() * opacity;
    return attribute(role, colour.name().toLatin1()) +
           (alpha < 1 ? attribute(role + "-opacity", QByteArray::number(alpha, 'g', 3)) : QByteArray());
}

class SvgEngine : public QPaintEngine, public InstancingEngine
{
public:
    SvgEngine(QByteArray& output, QSize size, double mmPerPixel)
        : QPaintEngine(AllFeatures),
          m_output(output),
          m_size(size),
          m_mmPerPixel(mmPerPixel > 0 ? mmPerPixel : 25.4 / dotsPerInch)
    {}

    Type type() const override { return SVG; }
    bool begin(QPaintDevice*) override;
    /// Writes nothing: it may run in the painter's destructor, when memory has run out.
    bool end() override { return true; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawImage(const QRectF& box, const QImage& image, const QRectF&, Qt::ImageConversionFlags) override;
    void drawPath(const QPainterPath& path) override { addPath(path, state->brush()); }
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* corners, int count, PolygonDrawMode mode) override;
    void drawTextItem(const QPointF& place, const QTextItem& item) override;
    void addCopies(std::span<const QPointF> places, const std::function<void()>& paintFirst) override;

private:
    QPoint mapped(QPointF point) const { return hundredthsOf(painter()->worldTransform().map(point) - m_origin); }
    double zoom() const { return std::sqrt(std::abs(painter()->worldTransform().determinant())); }
    QByteArray looksOf(const QBrush& brush, Qt::FillRule rule) const;
    void addPath(const QPainterPath& path, const QBrush& brush);
    void addMarkedPaths(std::span<const QPointF> places, const QByteArray& id);

    QByteArray& m_output;
    QSize m_size;
    double m_mmPerPixel;
    QPointF m_origin; ///< Of the graphic that is being stored.
    int m_modes = 0;
    std::size_t m_usesLeft = 100'000; ///< librsvg gives up after 500,000 references.
};

bool SvgEngine::begin(QPaintDevice*)
{
    const auto millimetres = [this](int pixels) { return QByteArray::number(pixels * m_mmPerPixel, 'g', 8) + "mm"; };
    m_output += "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg" + attribute("xmlns", "http://www.w3.org/2000/svg") +
                attribute("xmlns:xlink", "http://www.w3.org/1999/xlink") + attribute("version", "1.1") +
                attribute("width", millimetres(m_size.width())) + attribute("height", millimetres(m_size.height())) +
                attribute("viewBox", "0 0 " + pairOf(QPoint(m_size.width(), m_size.height()) * 100)) +
                ">\n<title>Mazewright</title>\n<desc>Mazewright " MAZEWRIGHT_VERSION "</desc>\n";
    return true;
}

QByteArray SvgEngine::looksOf(const QBrush& brush, Qt::FillRule rule) const
{
    QByteArray looks = attribute("fill", "none");
    if (brush.style() != Qt::NoBrush) {
        looks = inkOf("fill", brush.color(), state->opacity());
        if (rule == Qt::OddEvenFill)
            looks += attribute("fill-rule", "evenodd");
    }
    if (const QPen pen = state->pen(); pen.style() != Qt::NoPen) {
        const double width = pen.isCosmetic() ? std::max(1.0, pen.widthF()) : pen.widthF() * zoom();
        looks += inkOf("stroke", pen.color(), state->opacity()) + attribute("stroke-width", QByteArray::number(width));
        if (pen.capStyle() != Qt::FlatCap)
            looks += attribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
        if (pen.joinStyle() == Qt::RoundJoin)
            looks += attribute("stroke-linejoin", "round");
    } else if (!state->renderHints().testFlag(QPainter::Antialiasing)) {
        // Smoothed edges would let the backdrop shine through between neighbours.
        looks += attribute("shape-rendering", "crispEdges");
    }
    return looks;
}

void SvgEngine::addPath(const QPainterPath& path, const QBrush& brush)
{
    const QByteArray looks = looksOf(brush, path.fillRule());
    const bool isFilled = brush.style() != Qt::NoBrush;
    std::string data;
    const auto flush = [&] {
        if (!data.empty())
            m_output += "<path" + looks + attribute("d", std::exchange(data, {})) + "/>\n";
    };
    QPoint pen;
    for (int at = 0; at < path.elementCount(); ++at) {
        const QPainterPath::Element element = path.elementAt(at);
        // A line can be cut at any corner, but an area only between its parts.
        if (data.size() > longestPathData && (element.isMoveTo() || !isFilled))
            flush();
        QPoint next = mapped(element);
        if (data.empty())
            data = 'M' + pairOf(element.isMoveTo() ? next : pen);
        else if (element.isMoveTo())
            data += 'm' + pairOf(next - pen);
        if (element.isLineTo()) {
            data += lineBy(next - pen);
        } else if (element.isCurveTo()) {
            data += 'c' + pairOf(next - pen) + ' ' + pairOf(mapped(path.elementAt(++at)) - pen);
            next = mapped(path.elementAt(++at));
            data += ' ' + pairOf(next - pen);
        }
        pen = next;
    }
    flush();
}

void SvgEngine::drawPolygon(const QPointF* corners, int count, PolygonDrawMode mode)
{
    QPainterPath path;
    path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
    path.addPolygon(QList<QPointF>(corners, corners + count));
    if (mode != PolylineMode)
        path.closeSubpath();
    addPath(path, mode == PolylineMode ? QBrush() : state->brush());
}

void SvgEngine::drawImage(const QRectF& box, const QImage& image, const QRectF&, Qt::ImageConversionFlags)
{
    const Result<QByteArray> png = encodeImage(image, "png");
    if (!png)
        throw std::bad_alloc();
    const QPoint corner = mapped(box.topLeft());
    const QPoint size = mapped(box.bottomRight()) - corner;
    m_output += "<image" + attribute("x", decimalOf(corner.x())) + attribute("y", decimalOf(corner.y())) +
                attribute("width", decimalOf(size.x())) + attribute("height", decimalOf(size.y())) +
                attribute("xlink:href", "data:image/png;base64," + png->toBase64()) + "/>\n";
}

void SvgEngine::drawTextItem(const QPointF& place, const QTextItem& item)
{
    const QFont font = item.font();
    const double size = font.pixelSize() > 0 ? font.pixelSize() : font.pointSizeF() * dotsPerInch / 72;
    const QPoint start = mapped(place);
    // Right-to-left marks keep blanks at the ends of such a run on their own side.
    const QString mark = item.renderFlags().testFlag(QTextItem::RightToLeft) ? QString(QChar(0x200f)) : QString();
    m_output += "<text" + attribute("x", decimalOf(start.x())) + attribute("y", decimalOf(start.y())) +
                inkOf("fill", state->pen().color(), state->opacity()) +
                attribute("font-family", '\'' + font.family().toHtmlEscaped().toUtf8() + "',sans-serif") +
                attribute("font-size", QByteArray::number(size * zoom())) +
                attribute("font-weight", QByteArray::number(int(font.weight()))) + attribute("xml:space", "preserve") +
                '>' + (mark + item.text() + mark).toHtmlEscaped().toUtf8() + "</text>\n";
}

void SvgEngine::addCopies(std::span<const QPointF> places, const std::function<void()>& paintFirst)
{
    // Every program knows <use>. Markers have no limit, and take a tenth of the room.
    const bool isFew = places.size() <= m_usesLeft;
    const QByteArray id = 's' + QByteArray::number(++m_modes);
    m_output += isFew ? "<defs><g" + attribute("id", id)
                      : "<defs><marker" + attribute("id", id) + R"( markerUnits="userSpaceOnUse" overflow="visible")";
    m_output += ">\n";
    m_origin = painter()->worldTransform().map(places.front());
    paintFirst();
    m_origin = {};
    m_output += isFew ? "</g></defs>\n" : "</marker></defs>\n";
    if (!isFew) {
        addMarkedPaths(places, id);
        return;
    }
    m_usesLeft -= places.size();
    for (const QPointF place : places) {
        const QPoint at = mapped(place);
        m_output += "<use" + attribute("xlink:href", '#' + id) + attribute("x", decimalOf(at.x())) +
                    attribute("y", decimalOf(at.y())) + "/>\n";
    }
}

/// Invisible paths with a corner at each place. Their two ends get no marker, and so lie beside the places.
void SvgEngine::addMarkedPaths(std::span<const QPointF> places, const QByteArray& id)
{
    for (auto place = places.begin(); place != places.end();) {
        QPoint pen = mapped(*place) - QPoint(0, 100);
        std::string data = 'M' + pairOf(pen);
        for (; place != places.end() && data.size() < longestPathData; ++place) {
            const QPoint next = mapped(*place);
            data += lineBy(next - pen);
            pen = next;
        }
        m_output += "<path" + attribute("fill", "none") + attribute("marker-mid", "url(#" + id + ')') +
                    attribute("d", data + "v1") + "/>\n";
    }
}

} // namespace

SvgDevice::SvgDevice(QSize size, double mmPerPixel)
    : m_size(size), m_engine(std::make_unique<SvgEngine>(m_output, size, mmPerPixel))
{}

SvgDevice::~SvgDevice() = default;

QByteArray SvgDevice::takeDocument()
{
    m_output += "</svg>\n";
    return std::exchange(m_output, {});
}

int SvgDevice::metric(PaintDeviceMetric metric) const
{
    switch (metric) {
    case PdmWidth:
        return m_size.width();
    case PdmHeight:
        return m_size.height();
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return dotsPerInch;
    case PdmDepth:
        return 32;
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return int(devicePixelRatioFScale());
    default:
        return 0;
    }
}

} // namespace mazewright
