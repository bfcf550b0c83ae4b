#include "render/Text.h"

#include <QFontMetricsF>
#include <QPainter>

namespace mazewright {

namespace {

/// Text is laid out this much larger and scaled down, since at a few points its letters would be spaced unevenly.
constexpr double textMagnification = 8;

QFont fontOf(const TextStyle& style)
{
    QFont font;
    if (!style.family.isEmpty())
        font.setFamily(style.family);
    font.setPixelSize(std::max(1, int(style.size * textMagnification)));
    font.setWeight(style.weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

int wrappingOf(const QString& text)
{
    return Qt::TextWordWrap | (text.isRightToLeft() ? Qt::TextForceRightToLeft : Qt::TextForceLeftToRight);
}

} // namespace

QSizeF sizeOfText(const QString& text, const TextStyle& style, double width)
{
    const QRectF room(0, 0, width * textMagnification, 0);
    return QFontMetricsF(fontOf(style)).boundingRect(room, wrappingOf(text) | Qt::TextDontClip, text).size() /
           textMagnification;
}

void paintText(QPainter& painter, const QRectF& box, const QString& text, TextStyle style, Qt::Alignment alignment)
{
    const auto fits = [&] {
        const QSizeF size = sizeOfText(text, style, box.width());
        return size.width() <= box.width() && size.height() <= box.height();
    };
    while (style.size > 1 && !fits())
        style.size *= 0.94;
    // Centred lines are made about equally long, which leaves no word alone on the last.
    double inset = 0;
    const QSizeF whole = sizeOfText(text, style, box.width());
    for (double next = box.width() / 40; alignment & Qt::AlignHCenter && whole.height() > 2 * style.size;
         next += box.width() / 40) {
        const QSizeF narrower = sizeOfText(text, style, box.width() - 2 * next);
        if (narrower.height() > whole.height() || narrower.width() > box.width() - 2 * next)
            break;
        inset = next;
    }
    const QRectF lines = box.adjusted(inset, 0, -inset, 0);
    painter.save();
    painter.scale(1 / textMagnification, 1 / textMagnification);
    painter.setFont(fontOf(style));
    painter.setPen(QColor(style.colour));
    painter.drawText(QRectF(lines.topLeft() * textMagnification, lines.size() * textMagnification),
                     int(alignment | Qt::AlignAbsolute) | wrappingOf(text) | Qt::TextDontClip, text);
    painter.restore();
}

} // namespace mazewright
