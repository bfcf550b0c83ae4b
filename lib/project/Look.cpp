#include "project/Look.h"

namespace mazewright {

std::span<const StyleInfo> styles()
{
    constexpr int white = 0xffffff;
    static const std::vector<StyleInfo> table{
        {"classic", Phrase("Look", "Classic"), Lines::Straight, 0.12, white, white, 0x1f2637, 0x4a43d9},
        {"rounded", Phrase("Look", "Rounded"), Lines::Rounded, 0.22, white, white, 0x24507f, 0xf0743a},
        {"passages", Phrase("Look", "Passages"), Lines::Passages, 0.08, white, 0xfff8e6, 0x4d3420, 0xd6333f},
        {"hedge", Phrase("Look", "Hedge"), Lines::Rounded, 0.38, white, 0xfaf3dc, 0x3a7d44, 0xc2410c},
        {"sketch", Phrase("Look", "Hand-drawn"), Lines::Sketched, 0.09, white, white, 0x2e2a27, 0xe0482f},
        {"blueprint", Phrase("Look", "Blueprint"), Lines::Straight, 0.1, 0x17457f, 0x1d5292, 0xf2f7ff, 0xffc857, true},
    };
    return table;
}

template <>
std::span<const Choice<Ends>> choices()
{
    static const std::vector<Choice<Ends>> table{{Ends::Arrows, "arrows", Phrase("Look", "Arrows")},
                                                 {Ends::Pictures, "pictures", Phrase("Look", "My own pictures")},
                                                 {Ends::Symbols, "symbols", Phrase("Look", "As on the screen")},
                                                 {Ends::None, "none", Phrase("Look", "Not marked")}};
    return table;
}

StyleInfo Look::inEffect() const
{
    StyleInfo chosen = *findById(styles(), style);
    chosen.wallWidth = wallWidth.value_or(chosen.wallWidth);
    chosen.floor = floor.value_or(chosen.floor);
    chosen.wall = wall.value_or(chosen.wall);
    chosen.path = path.value_or(chosen.path);
    chosen.hasGrid |= gridLines;
    return chosen;
}

void Look::setStyle(std::string_view id)
{
    style = id;
    wallWidth.reset();
    floor = wall = path = std::nullopt;
}

} // namespace mazewright
