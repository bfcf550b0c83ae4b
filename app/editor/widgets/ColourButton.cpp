#include "editor/widgets/ColourButton.h"

#include <QColorDialog>
#include <QPainter>

namespace mazewright {

ColourButton::ColourButton()
{
    setAutoDefault(false);
    setIconSize({14, 14});
    connect(this, &QPushButton::clicked, this, [this] {
        if (const QColor colour = QColorDialog::getColor(QColor(m_colour), this, text()); colour.isValid()) {
            setColour(colour.rgb());
            emit chosen(m_colour);
        }
    });
}

void ColourButton::setColour(QRgb colour)
{
    m_colour = colour;
    QPixmap swatch(iconSize());
    swatch.fill(QColor(colour).lightness() < 100 ? Qt::lightGray : Qt::gray);
    QPainter(&swatch).fillRect(swatch.rect().adjusted(1, 1, -1, -1), QColor(colour));
    setIcon(swatch);
}

} // namespace mazewright
