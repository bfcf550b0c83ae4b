// A straight line or an arc of a circle, and the motions that keep their shape.
#pragma once

#include "maze/Geometry.h"

namespace mazewright {

/// A turn or a reflection, and then a shift.
struct Isometry
{
    Point ofX{1, 0};
    Point ofY{0, 1};
    Point shift = {};

    /// Clockwise, in radians.
    static Isometry rotation(double angle)
    {
        return {{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
    }
    static Isometry flipAcross() { return {{-1, 0}, {0, 1}}; }
    static Isometry flipDown() { return {{1, 0}, {0, -1}}; }

    Point operator()(Point point) const { return point.x * ofX + point.y * ofY + shift; }
    Isometry inverse() const { return Isometry{{ofX.x, ofY.x}, {ofX.y, ofY.y}}.taking(shift, {}); }
    bool isShift() const { return ofX == Point{1, 0} && ofY == Point{0, 1}; }
    /// With the shift that takes `from` to `to`.
    Isometry taking(Point from, Point to) const { return {ofX, ofY, to - (from.x * ofX + from.y * ofY)}; }
};

struct Curve
{
    Point from;
    Point to;
    Point centre = {};
    double sweep = 0; ///< Clockwise, in radians; 0 for a straight line.

    /// From 0 to 1.
    Point at(double share) const
    {
        return sweep == 0 ? from + share * (to - from) : centre + Isometry::rotation(share * sweep)(from - centre);
    }
    Point middle() const { return at(0.5); }
    Point nearestTo(Point point) const;

    /// Calls `line(a, b)` for chords that stray from it by no more than `tolerance`.
    template <class Line>
    void flatten(double tolerance, Line line) const
    {
        // A chord's height is its length times its angle over eight.
        const double height = sweep == 0 ? 0 : distance(from, to) * std::abs(sweep) / 8;
        const int chords = height <= tolerance ? 1 : int(std::ceil(std::sqrt(height / tolerance)));
        Point last = from;
        for (int chord = 1; chord < chords; ++chord) {
            const Point next = at(double(chord) / chords);
            line(std::exchange(last, next), next);
        }
        line(last, to);
    }
};

} // namespace mazewright
