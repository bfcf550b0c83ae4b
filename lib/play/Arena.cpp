#include "play/Arena.h"

#include "play/Rolling.h"

namespace mazewright {
namespace {

/// Less than any obstacle is thick, so that none can be stepped over.
int stepsFor(double length)
{
    return int(length / 0.05) + 1;
}

} // namespace

Arena::Arena(Maze maze, Cell start, double size, Progress& progress)
    : m_maze(std::move(maze)),
      m_size(size),
      m_grid(m_maze, Diagonals::None, progress),
      m_fromStart(m_grid, indexOf(start), progress)
{
    for (int level = 0; m_grid.isPlain() && level < m_maze.size().levels; ++level)
        m_spaces.emplace_back(m_maze, level, size, progress);
}

Arena::Stride Arena::advance(Place from, double heading, double length) const
{
    if (!m_grid.isPlain())
        return roll(from, heading, length, false);
    const Point end = ahead(from.at, heading, length);
    const int steps = stepsFor(length);
    Point reached = from.at;
    for (int step = 1; step <= steps; ++step) {
        const Point next = step == steps ? end : towards(from.at, end, length * step / steps);
        if (!space(from.level).contains(next))
            return {reached, true};
        reached = next;
    }
    return {reached};
}

Arena::Stride Arena::steer(Place from, double heading, double length) const
{
    if (!m_grid.isPlain())
        return roll(from, heading, length, true);
    const Stride straight = advance(from, heading, length);
    if (!straight.touchedWall)
        return straight;
    const double left = length - distance(from.at, straight.to);
    const int steps = stepsFor(left);
    Place place{straight.to, from.level};
    for (int step = 0; step < steps; ++step)
        place.at = slide(place, ahead({}, heading, left / steps));
    return {place.at, true};
}

Arena::Stride Arena::roll(Place from, double heading, double length, bool slides) const
{
    const double radius = std::max(m_size, 0.1);
    const int steps = stepsFor(length);
    const Point step = ahead({}, heading, length / steps);
    Stride stride{from.at, false, from.isUnder};
    for (int left = steps; left > 0; --left) {
        const Place place = rolled(m_maze, {stride.to, from.level, stride.isUnder}, step, radius);
        stride.touchedWall |= place.at != stride.to + step;
        if (stride.touchedWall && !slides)
            break;
        stride.to = place.at;
        stride.isUnder = place.isUnder;
    }
    return stride;
}

Point Arena::slide(Place from, Point step) const
{
    const auto [x, y] = from.at;
    const auto fits = [&](Point point) { return space(from.level).contains(point); };
    if (fits({x + step.x, y + step.y}))
        return {x + step.x, y + step.y};

    const double length = distance({}, step);
    const bool isAcross = std::abs(step.x) > std::abs(step.y);
    const Point across{x + std::copysign(length, step.x), y};
    const Point down{x, y + std::copysign(length, step.y)};
    if (fits(isAcross ? across : down))
        return isAcross ? across : down;
    if (std::abs(isAcross ? step.y : step.x) > 0.35 * length && fits(isAcross ? down : across))
        return isAcross ? down : across;

    // Lines up with the opening ahead of this cell, or ahead of the next one if that is only just missed.
    const Direction forwards = isAcross ? (step.x > 0 ? East : West) : (step.y > 0 ? South : North);
    const double offCentre = isAcross ? y - centreOf(cellOf(from)).y : x - centreOf(cellOf(from)).x;
    const Direction aside = isAcross ? (offCentre > 0 ? South : North) : (offCentre > 0 ? East : West);
    Cell cell = cellOf(from);
    if (!m_maze.isPassage(cell, forwards) && std::abs(offCentre) > 0.15 && m_maze.isPassage(cell, aside))
        cell = neighbour(cell, aside);
    const Point linedUp = towards(from.at, isAcross ? Point{x, centreOf(cell).y} : Point{centreOf(cell).x, y}, length);
    return m_maze.isPassage(cell, forwards) && fits(linedUp) ? linedUp : from.at;
}

} // namespace mazewright
