#include "render/Style.h"

namespace mazewright {

Colours Colours::light()
{
    return {.backdrop = 0xffe9ebf0,
            .floor = 0xffffffff,
            .wall = 0xff1f2637,
            .drawnWall = 0xff2088a8,
            .block = 0xff3d465c,
            .terrain = 0xffa8854f,
            .room = 0xffe3f3e6,
            .text = 0xff1f2637,
            .path = 0xff4a43d9,
            .secondPath = 0xffc25400,
            .start = 0xff00935f,
            .goal = 0xffd6333f,
            .search = {0xffffd166, 0xffb5dcf5, 0xffe58fbd, 0xfff6d9e9}};
}

Colours Colours::dark()
{
    return {.backdrop = 0xff14161c,
            .floor = 0xff232733,
            .wall = 0xffdfe3ee,
            .drawnWall = 0xff4fb0cc,
            .block = 0xffaeb5c7,
            .terrain = 0xff96713a,
            .room = 0xff244036,
            .text = 0xffeef0f6,
            .path = 0xffa9a4ff,
            .secondPath = 0xffffb066,
            .start = 0xff10ab76,
            .goal = 0xffe84f5a,
            .search = {0xff9a7414, 0xff235273, 0xffa04a78, 0xff56334b}};
}

QRgb Colours::shade(bool isScale, std::uint8_t value) const
{
    // Lightness falls all along the scale, so that it can be read without its hues.
    static constexpr std::array<QRgb, 5> scale{0xfffff0a0, 0xff9fdc8f, 0xff3fb5b0, 0xff3a7fc2, 0xff7048b8};
    return isScale ? mix(floor, mix(scale[value / 64], scale[value / 64 + 1], value % 64 * 4),
                         qGray(floor) < 128 ? 115 : 200)
                   : mix(floor, goal, 105);
}

Colours Colours::print()
{
    Colours colours = light();
    colours.backdrop = colours.floor;
    colours.block = colours.wall;
    return colours;
}

Colours Colours::blackAndWhite()
{
    constexpr QRgb white = 0xffffffff;
    constexpr QRgb black = 0xff000000;
    return {.backdrop = white,
            .floor = white,
            .wall = black,
            .drawnWall = black,
            .block = black,
            .terrain = 0xff808080,
            .room = 0xfff2f2f2,
            .text = black,
            .path = 0xffb8b8b8,
            .secondPath = black,
            .start = black,
            .goal = black,
            .search = {0xffc8c8c8, 0xffe6e6e6, 0xffc8c8c8, 0xffe6e6e6}};
}

Colours Colours::custom(QRgb floor, QRgb wall, QRgb path, bool transparent)
{
    Colours colours = qGray(floor) < 128 ? dark() : light();
    colours.backdrop = colours.floor = transparent ? floor & RGB_MASK : floor;
    colours.block = colours.wall = wall;
    colours.path = path;
    return colours;
}

} // namespace mazewright
