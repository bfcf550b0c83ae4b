#include "editor/compare/PaneBadge.h"

#include "search/Comparison.h"

#include <QPainter>

namespace mazewright {

QColor paneColour(int pane)
{
    static constexpr std::array<QRgb, maxPanes> colours{0x2b7fc2, 0xd55e00, 0x009e73, 0xc0619a, 0xa98400, 0x7a7f8c};
    return colours[pane];
}

QChar paneLetter(int pane)
{
    return QChar(u'A' + pane);
}

QIcon paneBadge(int pane)
{
    constexpr int side = 48;
    QPixmap badge(side, side);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(paneColour(pane));
    painter.drawRoundedRect(badge.rect(), side / 4.0, side / 4.0);
    QFont font;
    font.setPixelSize(side * 3 / 4);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(badge.rect(), Qt::AlignCenter, paneLetter(pane));
    painter.end();
    QIcon icon(badge);
    icon.addPixmap(badge, QIcon::Selected);
    return icon;
}

} // namespace mazewright
