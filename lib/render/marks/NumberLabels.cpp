#include "render/marks/NumberLabels.h"

#include "render/marks/Copies.h"

#include <QPainterPath>

namespace mazewright {

NumberLabels::NumberLabels(double pixelSize, QFont::Weight weight)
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

void NumberLabels::add(std::uint64_t number, QPointF anchor, Qt::Alignment alignment)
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

void NumberLabels::draw(QPainter& painter, const QColor& colour) const
{
    if (m_glyphs.isEmpty())
        return;
    if (InstancingEngine::of(painter)) {
        drawAsPaths(painter, colour);
        return;
    }
    constexpr qsizetype longestRun = 1 << 14; // Qt makes several working copies of a run.
    QGlyphRun run;
    run.setRawFont(m_font);
    painter.setPen(colour);
    for (qsizetype first = 0; first < m_glyphs.size(); first += longestRun) {
        run.setRawData(&m_glyphs[first], &m_positions[first], int(std::min(longestRun, m_glyphs.size() - first)));
        painter.drawGlyphRun({}, run);
    }
}

void NumberLabels::drawAsPaths(QPainter& painter, const QColor& colour) const
{
    for (const quint32 glyph : m_digitGlyphs) {
        std::vector<QPointF> places;
        for (qsizetype at = 0; at < m_glyphs.size(); ++at) {
            if (m_glyphs[at] == glyph)
                places.push_back(m_positions[at]);
        }
        const QPainterPath outline = m_font.pathForGlyph(glyph);
        paintCopies(painter, places, [&](QPointF place) { painter.fillPath(outline.translated(place), colour); });
    }
}

} // namespace mazewright
