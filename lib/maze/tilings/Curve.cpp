#include "maze/tilings/Curve.h"

namespace mazewright {

Point Curve::nearestTo(Point point) const
{
    if (sweep == 0)
        return at(std::clamp(dot(point - from, to - from) / dot(to - from, to - from), 0.0, 1.0));
    const Point axis = middle() - centre;
    const Point ray = point - centre;
    const double angle = std::atan2(axis.x * ray.y - axis.y * ray.x, dot(axis, ray));
    return at(std::clamp(0.5 + angle / sweep, 0.0, 1.0));
}

} // namespace mazewright
