// A picture reduced to what matters for a maze: how much wall each pixel is, and where its green and red spots are.
#pragma once

#include "base/Progress.h"

#include <QImage>

namespace mazewright {

class Ink
{
public:
    /// The two main colours are wall and floor, whatever they are. Any third colour counts as floor.
    Ink(const QImage& picture, bool invert, Progress& progress);

    QRect rect() const { return m_shares.rect(); }
    /// From 0 for floor to 255 for wall.
    const uchar* row(int y) const { return m_shares.constScanLine(y); }
    /// Over the pixels whose centres lie in the box, or the one nearest to it; from 0 to 1.
    double meanIn(const QRectF& box) const;
    /// How much of the box's outline is wall, each side taken where it is farthest from `neutral`.
    double borderShare(const QRect& box, double neutral = 0.5) const;
    /// Around the maze's walls.
    QRect bounds() const { return m_bounds; }
    bool wallsAreDark() const { return m_wallsAreDark; }

    /// The centres of compact green or red patches that measure from `least` to `most` pixels across, largest first.
    std::vector<QPointF> spots(bool green, double least, double most) const;

private:
    enum Hue : uchar { Plain, Green, Red };

    static Hue hueOf(QRgb pixel, bool ignoresRed);
    QRect boundsOf(bool wall) const;
    bool isWrongWayRound() const;

    QImage m_shares;
    QImage m_hues;
    QRect m_bounds;
    bool m_wallsAreDark = true;
};

} // namespace mazewright
