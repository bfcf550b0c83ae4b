// Pictures of a maze: in pixels, as vectors, and animated.
#include "formats/Formats.h"
#include "formats/pictures/Gif.h"
#include "formats/pictures/Images.h"
#include "formats/pictures/PdfDocument.h"
#include "formats/pictures/SvgDevice.h"
#include "render/Page.h"
#include "render/Paper.h"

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

/// A picture or a page, as vectors.
struct VectorPicture
{
    QSize size;
    double mmPerUnit;
    std::function<void(QPainter&)> paint;
};

Result<VectorPicture> drawingOf(const WriteRequest& request)
{
    const Maze& maze = request.project.maze;
    const PictureOptions& options = request.picture;
    if (const Status allowed = checkPicture(maze, options, vectorLimits); !allowed)
        return allowed.error();
    if (options.paper) {
        const Worksheet sheet(maze, options, *options.paper);
        return VectorPicture{sheet.size().toSize(), mmPerInch / pointsPerInch,
                             [sheet, &request](QPainter& painter) { sheet.paint(painter, request.progress); }};
    }
    const QSize size = PictureLayout(maze.size(), options).pixels();
    return VectorPicture{
        size, options.cellMm > 0 ? options.cellMm / options.cellSize : mmPerInch / 96,
        [&, size](QPainter& painter) { paintPicture(painter, QRectF({}, size), maze, options, request.progress); }};
}

Result<QByteArray> writeSvg(const WriteRequest& request)
{
    const Result<VectorPicture> drawing = drawingOf(request);
    if (!drawing)
        return drawing.error();
    SvgDevice svg(drawing->size, drawing->mmPerUnit);
    QPainter painter(&svg);
    drawing->paint(painter);
    painter.end();
    return svg.takeDocument();
}

Result<QByteArray> writePdf(const WriteRequest& request)
{
    const Result<VectorPicture> drawing = drawingOf(request);
    if (!drawing)
        return drawing.error();
    constexpr double largestPage = 14400; // In points; readers refuse more.
    const double wanted = drawing->mmPerUnit / mmPerInch * pointsPerInch;
    const double pointsPerUnit =
        std::min(wanted, largestPage / std::max(drawing->size.width(), drawing->size.height()));
    if (pointsPerUnit < wanted && request.picture.cellMm > 0)
        return Error{Phrase("Picture", "A page of a PDF is up to %1 mm long.")
                         .arg(int(largestPage / pointsPerInch * mmPerInch))};
    PdfDocument pdf(QSizeF(drawing->size) * pointsPerUnit, toQString(request.picture.heading.title));
    pdf.painter().scale(pointsPerUnit, pointsPerUnit);
    drawing->paint(pdf.painter());
    return pdf.finish();
}

Result<QByteArray> writeGif(const WriteRequest& request)
{
    const Maze& maze = request.project.maze;
    if (const Status allowed = checkPicture(maze, request.picture, animationLimits); !allowed)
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
