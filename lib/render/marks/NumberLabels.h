// Many short labels, drawn as one run of glyphs: a call to drawText() for each would take a whole frame.
#pragma once

#include <QGlyphRun>
#include <QPainter>
#include <QRawFont>

namespace mazewright {

class NumberLabels
{
public:
    /// Too small a size gives labels that draw nothing.
    explicit NumberLabels(double pixelSize, QFont::Weight weight = QFont::Normal);

    /// The largest size, up to `wanted`, at which that many digits fit the width.
    static double fitting(double wanted, int digits, double width) { return std::min(wanted, width / (0.64 * digits)); }
    static int digitsOf(std::uint64_t number) { return int(std::to_string(number).size()); }

    bool isLegible() const { return !m_digitGlyphs.isEmpty(); }
    /// `anchor` is at half the digits' height, and at their left end, middle or right end.
    void add(std::uint64_t number, QPointF anchor, Qt::Alignment alignment = Qt::AlignHCenter);
    void draw(QPainter& painter, const QColor& colour) const;

private:
    void drawAsPaths(QPainter& painter, const QColor& colour) const;

    QRawFont m_font;
    QList<quint32> m_digitGlyphs;
    double m_advance = 0;
    double m_halfHeight = 0;
    QList<quint32> m_glyphs;
    QList<QPointF> m_positions;
};

} // namespace mazewright
