#include "formats/Formats.h"

#include <QBuffer>
#include <QImageWriter>

namespace mazewright {
namespace {

Result<QByteArray> writePng(const WriteRequest& request)
{
    const Result<QImage> image = renderPicture(request.project.maze, request.picture, request.progress);
    if (!image)
        return image.error();
    return encodeImage(*image, "png");
}

} // namespace

Result<QByteArray> encodeImage(const QImage& image, const char* type)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, type);
    if (!writer.write(image))
        return Error{Phrase("Files", "The file cannot be written: %1").arg(writer.errorString().toStdString())};
    return buffer.data();
}

Format pngFormat()
{
    return {.id = "png",
            .name = Phrase("Formats", "PNG picture"),
            .kind = Format::Picture,
            .endings = {"png"},
            .write = writePng};
}

} // namespace mazewright
