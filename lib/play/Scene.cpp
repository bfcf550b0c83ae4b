#include "play/Scene.h"

#include <numbers>

namespace mazewright {

Point ahead(Point from, double heading, double length)
{
    const double angle = heading * std::numbers::pi / 180;
    return {from.x + length * std::sin(angle), from.y - length * std::cos(angle)};
}

Point towards(Point from, Point to, double length)
{
    const double whole = distance(from, to);
    return whole <= length ? to
                           : Point{std::lerp(from.x, to.x, length / whole), std::lerp(from.y, to.y, length / whole)};
}

double jumpHeight(double secondsInAir)
{
    const double share = std::min(secondsInAir / durationOf(Animation::Jump), 1.0);
    return 4 * share * (1 - share);
}

template <>
std::span<const Choice<Ending>> choices()
{
    static const std::vector<Choice<Ending>> table{
        {Ending::None, "playing", {}},
        {Ending::Victory, "victory", Phrase("Play", "Victory!")},
        {Ending::KnockOut, "knock-out", Phrase("Play", "Knocked out")},
        {Ending::TimeUp, "time-up", Phrase("Play", "Time is up")},
        {Ending::NothingLeft, "nothing-left", Phrase("Play", "Nothing is left within reach")}};
    return table;
}

} // namespace mazewright
