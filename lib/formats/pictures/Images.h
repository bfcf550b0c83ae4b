// Between pictures and bytes.
#pragma once

#include "base/Result.h"
#include "project/Look.h"

#include <QImage>

#include <span>

namespace mazewright {

/// The content decides the type: PNG, JPEG, GIF or BMP.
bool isImage(const QByteArray& bytes);
/// Upright, as a camera's note says. A picture past the limit is refused before it is unpacked.
Result<QImage> decodeImage(const QByteArray& bytes);
Result<QImage> readImage(const QString& path);
/// `type` is one that QImageWriter knows.
Result<QByteArray> encodeImage(const QImage& image, const char* type);

/// Small enough to be saved with a maze, as Look has it.
Result<SharedText> readEndPicture(const QString& path);

/// One row of a picture that has 32 bits for each pixel.
inline std::span<const QRgb> pixelsOf(const QImage& picture, int y)
{
    return {reinterpret_cast<const QRgb*>(picture.constScanLine(y)), std::size_t(picture.width())};
}

} // namespace mazewright
