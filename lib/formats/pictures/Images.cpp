#include "formats/pictures/Images.h"

#include "formats/Files.h"
#include "formats/pictures/Palette.h"
#include "maze/Geometry.h"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>
#include <QtEndian>

namespace mazewright {
namespace {

/// Follows the segments, since a thumbnail inside has an end of its own, and anything may come after the picture's.
bool reachesJpegEnd(const QByteArray& bytes)
{
    constexpr uchar endOfImage = 0xd9;
    for (qsizetype at = 2; (at = bytes.indexOf('\xff', at) + 1) > 0 && at < bytes.size();) {
        const auto marker = uchar(bytes[at]);
        if (marker == endOfImage)
            return true;
        // Stuffed zeros, fill bytes and restarts have no length.
        const bool hasLength = marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > endOfImage);
        if (hasLength && at + 2 < bytes.size())
            at += 1 + qFromBigEndian<quint16>(bytes.constData() + at + 1);
    }
    return false;
}

bool reachesGifEnd(const QByteArray& bytes)
{
    const auto byteAt = [&](qsizetype at) { return at < bytes.size() ? uchar(bytes[at]) : uchar(0); };
    const auto paletteSize = [](uchar flags) { return flags & 0x80 ? 6 << (flags & 7) : 0; };
    qsizetype at = 13 + paletteSize(byteAt(10));
    // An extension or a frame: a head, and then runs of data up to an empty one.
    while (byteAt(at) == '!' || byteAt(at) == ',') {
        at += byteAt(at) == '!' ? 2 : 11 + paletteSize(byteAt(at + 9));
        while (byteAt(at) > 0)
            at += 1 + byteAt(at);
        ++at;
    }
    return byteAt(at) == ';';
}

/// Except for PNG, Qt decodes such a picture without complaint, and a part of a maze would pass for the whole.
bool isCutShort(const QByteArray& bytes)
{
    if (bytes.startsWith("BM"))
        return qFromLittleEndian<quint32>(bytes.constData() + 2) > bytes.size();
    if (bytes.startsWith("GIF"))
        return !reachesGifEnd(bytes);
    return bytes.startsWith("\xff\xd8") && !reachesJpegEnd(bytes);
}

} // namespace

bool isImage(const QByteArray& bytes)
{
    const bool isBitmap = bytes.startsWith("BM") && bytes.mid(6, 4) == QByteArray(4, '\0');
    return isBitmap || bytes.startsWith("\x89PNG") || bytes.startsWith("\xff\xd8\xff") || bytes.startsWith("GIF87a") ||
           bytes.startsWith("GIF89a");
}

Result<QImage> decodeImage(const QByteArray& bytes)
{
    constexpr std::int64_t mostPixels = 100'000'000;
    if (!isImage(bytes))
        return Error{Phrase("Images", "This is not a PNG, JPEG, GIF or BMP picture.")};
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (std::int64_t(size.width()) * size.height() > mostPixels)
        return Error{Phrase("Images", "The picture has %1 pixels, and the limit is %2 in all.")
                         .arg(textOf(Size{size.width(), size.height()}))
                         .arg(mostPixels)};
    QImageReader::setAllocationLimit(int(mostPixels * sizeof(QRgba64) >> 20) + 1);
    const QImage image = isCutShort(bytes) ? QImage() : reader.read();
    if (image.isNull())
        return Error{Phrase("MazeFile", "The file is damaged or cut short.")};
    return image;
}

Result<QImage> readImage(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    const Result<QImage> image = bytes ? decodeImage(*bytes) : bytes.error();
    return image ? image : inFile(image.error(), path);
}

Result<QByteArray> encodeImage(const QImage& image, const char* type)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, type);
    const bool isLarge = image.sizeInBytes() > 16 << 20;
    writer.setQuality(QByteArrayView(type) != "png" ? 92 : isLarge ? 80 : -1);
    // A maze has few colours, and with a palette a large one is written several times faster.
    QImage indexed = QByteArrayView(type) == "png" ? Palette(image).exactCopyOf(image) : QImage();
    indexed.setDotsPerMeterX(image.dotsPerMeterX());
    indexed.setDotsPerMeterY(image.dotsPerMeterY());
    if (!writer.write(indexed.isNull() ? image : indexed))
        return Error{Phrase("Files", "The file cannot be written: %1").arg(writer.errorString().toStdString())};
    return buffer.data();
}

Result<SharedText> readEndPicture(const QString& path)
{
    constexpr QSize largest(500, 500);
    const Result<QImage> picture = readImage(path);
    if (!picture)
        return picture.error();
    const QImage small =
        picture->scaled(picture->size().boundedTo(largest), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    const Result<QByteArray> png = encodeImage(small.convertToFormat(QImage::Format_ARGB32_Premultiplied), "png");
    return png ? Result<SharedText>(SharedText(png->toBase64().toStdString())) : inFile(png.error(), path);
}

} // namespace mazewright
