// Text on a page, which takes the same room on the screen as in a PDF.
#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace mazewright {

struct TextStyle
{
    double size; ///< In the painter's units.
    QFont::Weight weight = QFont::Normal;
    QString family = {}; ///< Empty for the usual one.
    QRgb colour = qRgb(0, 0, 0);
};

/// Of wrapped lines.
QSizeF sizeOfText(const QString& text, const TextStyle& style, double width);
/// Wraps the text, and makes it as much smaller as it takes to fit. Left and right are meant as they are said.
void paintText(QPainter& painter, const QRectF& box, const QString& text, TextStyle style,
               Qt::Alignment alignment = Qt::AlignCenter);

} // namespace mazewright
