// What a saved look comes to in a picture.
#include "maze/tilings/CellRuns.h"
#include "render/Picture.h"

#include <QBuffer>
#include <QImageReader>

namespace mazewright {

namespace {

QImage pictureOf(const SharedText& encoded, bool inGrey)
{
    QImage picture = endPictureOf(encoded);
    for (int y = 0; inGrey && y < picture.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(picture.scanLine(y)), picture.width()))
            pixel = qRgba(qGray(pixel), qGray(pixel), qGray(pixel), qAlpha(pixel));
    }
    return picture;
}

Colours coloursOf(const Look& look, const StyleInfo& style, bool isTransparent)
{
    const auto opaque = [](int colour) { return QRgb(colour) | ~RGB_MASK; };
    Colours colours = Colours::custom(opaque(style.floor), opaque(style.wall), opaque(style.path), false);
    colours.backdrop = opaque(style.backdrop);
    // These stand on the backdrop.
    if (qGray(colours.backdrop) < 128) {
        colours.start = 0xff5fe3a1;
        colours.goal = 0xffff8088;
    }
    if (look.blackAndWhite)
        colours = Colours::blackAndWhite();
    // All that is no passage is ground.
    if (style.lines == Lines::Passages)
        colours.block = look.blackAndWhite ? 0xffe2e2e2 : 0xffc5e3c0;
    // A floor of the backdrop's colour is no floor of its own, except in passages, which it tells from their outlines.
    if (isTransparent && colours.floor == colours.backdrop && style.lines != Lines::Passages)
        colours.floor &= RGB_MASK;
    if (isTransparent)
        colours.backdrop &= RGB_MASK;
    return colours;
}

} // namespace

QImage endPictureOf(const SharedText& encoded)
{
    constexpr int longestSide = 2000;
    QByteArray bytes = QByteArray::fromBase64(QByteArrayView(encoded.view()).toByteArray());
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    if (bytes.isEmpty() || std::max(reader.size().width(), reader.size().height()) > longestSide)
        return {};
    return reader.read().convertToFormat(QImage::Format_ARGB32);
}

PictureOptions PictureOptions::of(const Look& look, const Maze& maze, bool isTransparent)
{
    const StyleInfo style = look.inEffect();
    const bool hasPictures = look.ends == Ends::Pictures;
    // Thicker rails would close a bridge.
    const double thickest = look.wallWidth || maze.isPlainGrid() || !maze.size().isSquare() ? style.wallWidth : 0.2;
    PictureOptions options{.style = {.colours = coloursOf(look, style, isTransparent),
                                     .wallWidth = std::min(style.wallWidth, thickest),
                                     .grid = style.hasGrid,
                                     .markers = look.ends != Ends::None,
                                     .lines = style.lines,
                                     .marksEnds = look.ends == Ends::Symbols,
                                     .blackAndWhite = look.blackAndWhite,
                                     .gridShade = 60},
                           .openEnds = look.openEnds,
                           .ends = {look.ends == Ends::Arrows || hasPictures}};
    if (hasPictures) {
        options.ends.startPicture = pictureOf(look.startPicture, look.blackAndWhite);
        options.ends.goalPicture = pictureOf(look.goalPicture, look.blackAndWhite);
    }
    const Point extent = maze.size().extent();
    if (!options.ends.startPicture.isNull() || !options.ends.goalPicture.isNull())
        options.margin = std::max(1.8, std::max(extent.x, extent.y) / 6.5);
    else if (style.lines == Lines::Passages)
        options.margin = 1.4;
    return options;
}

Phrase objectionTo(const Look& look, Size size)
{
    constexpr int mostCells = 250'000;
    const StyleInfo style = look.inEffect();
    if (style.lines == Lines::Straight || totalTileCount(size) <= mostCells)
        return {};
    return Phrase("Picture", "The style “%1” is for mazes of up to %2 cells.").arg(style.name).arg(mostCells);
}

} // namespace mazewright
