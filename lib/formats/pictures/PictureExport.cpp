// Pictures of a maze: in pixels, as vectors, and animated.
#include "formats/Formats.h"
#include "formats/pictures/Gif.h"
#include "formats/pictures/Images.h"
#include "formats/pictures/SvgDevice.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace mazewright {
namespace {

constexpr PictureLimits animationLimits{.side = 4000, .pixels = 4'200'000, .usualSide = 800};

/// For a format without transparency.
PictureOptions opaque(PictureOptions options)
{
    options.style.colours.floor |= ~RGB_MASK;
    options.style.colours.backdrop |= ~RGB_MASK;
    return options;
}

Result<QByteArray> writePixels(const WriteRequest& request, const PictureOptions& options, const char* type)
{
    const Result<QImage> image = renderPicture(request.project.maze, options, request.progress);
    return image ? encodeImage(*image, type) : image.error();
}

/// In pixels.
Result<QSize> drawingSizeOf(const WriteRequest& request)
{
    const PictureLayout layout(request.project.maze.size(), request.picture.cellSize);
    if (const Status allowed = layout.checkLimits(vectorLimits); !allowed)
        return allowed.error();
    return layout.pixels();
}

void paintDrawing(QPaintDevice& device, const WriteRequest& request)
{
    QPainter painter(&device);
    paintPicture(painter, QRectF(0, 0, device.width(), device.height()), request.project.maze, request.picture,
                 request.progress);
    painter.end(); // Here a lack of memory can be caught, which in the destructor it cannot.
}

Result<QByteArray> writeSvg(const WriteRequest& request)
{
    const Result<QSize> size = drawingSizeOf(request);
    if (!size)
        return size.error();
    SvgDevice svg(*size);
    paintDrawing(svg, request);
    return svg.takeDocument();
}

Result<QByteArray> writePdf(const WriteRequest& request)
{
    const Result<QSize> size = drawingSizeOf(request);
    if (!size)
        return size.error();
    constexpr double largestPage = 14400; // In points; readers refuse more.
    const double pointsPerPixel = std::min(0.75, largestPage / std::max(size->width(), size->height()));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator(QStringLiteral("Mazewright"));
    pdf.setPageSize(
        QPageSize((QSizeF(*size) * pointsPerPixel).expandedTo({3, 3}), QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintDrawing(pdf, request);
    return buffer.data();
}

Result<QByteArray> writeGif(const WriteRequest& request)
{
    const Maze& maze = request.project.maze;
    if (const Status allowed = PictureLayout(maze.size(), request.picture.cellSize).checkLimits(animationLimits);
        !allowed)
        return allowed.error();
    PictureOptions options = opaque(request.picture);

    if (const Generation* growth = request.growth) {
        const std::vector<BuildStep>& steps = growth->log.steps();
        return encodeGif(
            std::ssize(steps),
            [&](std::int64_t step, Progress& progress) {
                Maze built = growth->first;
                for (const BuildStep& done : std::span(steps).first(step))
                    done.toggle(built);
                built.setFixtures(growth->last.fixtures());
                return *renderPicture(step == std::ssize(steps) ? growth->last : built, options, progress);
            },
            request.progress);
    }
    const std::shared_ptr<const Run> run = options.frame.run;
    return encodeGif(
        run ? run->steps() : 0,
        [&](std::int64_t step, Progress& progress) {
            options.frame = run ? RunFrame::atStep(run, step) : RunFrame();
            return *renderPicture(maze, options, progress);
        },
        request.progress);
}

} // namespace

Format pngFormat()
{
    return {.id = "png",
            .name = Phrase("Formats", "PNG picture"),
            .kind = Format::Picture,
            .endings = {"png"},
            .write = [](const WriteRequest& request) { return writePixels(request, request.picture, "png"); },
            .canBeTransparent = true};
}

Format jpegFormat()
{
    return {.id = "jpeg",
            .name = Phrase("Formats", "JPEG picture"),
            .kind = Format::Picture,
            .endings = {"jpg", "jpeg"},
            .write = [](const WriteRequest& request) { return writePixels(request, opaque(request.picture), "jpeg"); }};
}

Format svgFormat()
{
    return {.id = "svg",
            .name = Phrase("Formats", "SVG drawing"),
            .kind = Format::Picture,
            .endings = {"svg"},
            .write = writeSvg,
            .limits = vectorLimits,
            .canBeTransparent = true};
}

Format pdfFormat()
{
    return {.id = "pdf",
            .name = Phrase("Formats", "PDF document"),
            .kind = Format::Picture,
            .endings = {"pdf"},
            .write = writePdf,
            .limits = vectorLimits,
            .canBeTransparent = true};
}

Format gifFormat()
{
    return {.id = "gif",
            .name = Phrase("Formats", "GIF animation"),
            .kind = Format::Animation,
            .endings = {"gif"},
            .write = writeGif,
            .limits = animationLimits};
}

} // namespace mazewright
