#include "formats/Formats.h"
#include "formats/Images.h"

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

Format pngFormat()
{
    return {.id = "png",
            .name = Phrase("Formats", "PNG picture"),
            .kind = Format::Picture,
            .endings = {"png"},
            .write = writePng};
}

} // namespace mazewright
