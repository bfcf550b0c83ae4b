#include "formats/pictures/Gif.h"

#include "formats/pictures/Palette.h"

#include <cgif.h>

#include <memory>

namespace mazewright {

Result<QByteArray> encodeGif(std::int64_t lastStep, const std::function<QImage(std::int64_t, Progress&)>& pictureAt,
                             Progress& progress)
{
    constexpr std::int64_t mostFrames = 100;
    constexpr std::int64_t playingTime = 600; // In hundredths of a second, as is the rest.
    constexpr std::int64_t restingTime = 250;
    Progress ofFrame = progress.part();
    std::vector<QImage> samples;
    for (const std::int64_t quarter : {1, 2, 3, 4})
        samples.push_back(pictureAt(lastStep * quarter / 4, ofFrame));
    Palette palette(samples);
    QByteArray colours;
    for (const QRgb colour : palette.colours())
        colours.append(char(qRed(colour))).append(char(qGreen(colour))).append(char(qBlue(colour)));

    QByteArray bytes;
    CGIF_Config config{};
    config.pGlobalPalette = reinterpret_cast<std::uint8_t*>(colours.data());
    config.numGlobalPaletteEntries = std::uint16_t(palette.colours().size());
    config.attrFlags = lastStep > 0 ? CGIF_ATTR_IS_ANIMATED : 0;
    config.width = std::uint16_t(samples[0].width());
    config.height = std::uint16_t(samples[0].height());
    config.pContext = &bytes;
    config.pWriteFn = [](void* context, const std::uint8_t* data, std::size_t size) {
        static_cast<QByteArray*>(context)->append(reinterpret_cast<const char*>(data), qsizetype(size));
        return 0;
    };
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);

    const std::int64_t lastFrame = std::min(lastStep, mostFrames);
    bool isSound = gif != nullptr;
    for (std::int64_t frame = 0; frame <= lastFrame && isSound; ++frame) {
        progress.report(frame, lastFrame + 1);
        const QImage picture =
            palette.indexed(pictureAt(frame == lastFrame ? lastStep : lastStep * frame / lastFrame, ofFrame));
        std::vector<std::uint8_t> pixels;
        for (int y = 0; y < picture.height(); ++y)
            pixels.insert(pixels.end(), picture.constScanLine(y), picture.constScanLine(y) + picture.width());
        CGIF_FrameConfig next{};
        next.pImageData = pixels.data();
        next.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        next.delay =
            std::uint16_t(frame == lastFrame ? restingTime : std::min<std::int64_t>(playingTime / lastFrame, 20));
        isSound = cgif_addframe(gif.get(), &next) == CGIF_OK;
    }
    if (!isSound || cgif_close(gif.release()) != CGIF_OK)
        return Error::outOfMemory();
    return bytes;
}

} // namespace mazewright
