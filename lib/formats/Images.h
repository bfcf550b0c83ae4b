// Between pictures and bytes.
#pragma once

#include "base/Result.h"

#include <QImage>

namespace mazewright {

/// The content decides the type: PNG, JPEG, GIF or BMP.
bool isImage(const QByteArray& bytes);
/// Upright, as a camera's note says. A picture past the limit is refused before it is unpacked.
Result<QImage> decodeImage(const QByteArray& bytes);
Result<QImage> readImage(const QString& path);
/// `type` is one that QImageWriter knows.
Result<QByteArray> encodeImage(const QImage& image, const char* type);

} // namespace mazewright
