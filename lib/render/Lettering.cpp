#include "render/Lettering.h"

namespace mazewright {

Lettering::Lettering(double pixelSize, QFont::Weight weight)
{
    constexpr double smallestLegible = 7;
    constexpr double largestCached = 60; // Qt draws larger glyphs as outlines, twenty times slower.
    if (pixelSize < smallestLegible)
        return;
    QFont font;
    font.setPixelSize(int(std::min(pixelSize, largestCached)));
    font.setWeight(weight);
    m_font = QRawFont::fromFont(font, QFontDatabase::Latin);
    if (!m_font.isValid())
        return;
    m_digitGlyphs = m_font.glyphIndexesForString(QStringLiteral("0123456789"));
    m_advance = m_font.advancesForGlyphIndexes(m_digitGlyphs).first().x();
    m_halfHeight = m_font.boundingRect(m_digitGlyphs.first()).height() / 2;
}

void Lettering::add(std::uint64_t number, QPointF anchor, Qt::Alignment alignment)
{
    if (!isLegible())
        return;
    const std::string digits = std::to_string(number);
    const double width = m_advance * double(digits.size());
    QPointF pen = anchor + QPointF(alignment & Qt::AlignLeft    ? 0
                                   : alignment & Qt::AlignRight ? -width
                                                                : -width / 2,
                                   m_halfHeight);
    for (const char digit : digits) {
        m_glyphs << m_digitGlyphs[digit - '0'];
        m_positions << pen.toPoint();
        pen.rx() += m_advance;
    }
}

void Lettering::draw(QPainter& painter, const QColor& colour) const
{
    if (m_glyphs.isEmpty())
        return;
    QGlyphRun run;
    run.setRawFont(m_font);
    run.setGlyphIndexes(m_glyphs);
    run.setPositions(m_positions);
    painter.setPen(colour);
    painter.drawGlyphRun({}, run);
}

} // namespace mazewright
