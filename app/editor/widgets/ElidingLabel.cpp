#include "editor/widgets/ElidingLabel.h"

#include "editor/widgets/Translation.h"

#include <QHelpEvent>
#include <QStylePainter>
#include <QToolTip>

namespace mazewright {

ElidingLabel::ElidingLabel()
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    alignedToLanguage(this);
}

int ElidingLabel::textFlags() const
{
    return int(alignment()) | (wordWrap() ? Qt::TextWordWrap : 0);
}

QString ElidingLabel::shownText() const
{
    const QRect room = contentsRect();
    QString shown = text();
    for (QString kept = shown; kept.contains(u' ');) {
        if (const QRect needed = fontMetrics().boundingRect(room, textFlags(), shown);
            needed.width() <= room.width() && needed.height() <= room.height())
            break;
        kept.truncate(kept.lastIndexOf(u' '));
        shown = kept + u'…';
    }
    return shown;
}

bool ElidingLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || shownText() == text())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                       QStringLiteral("<p>%1</p>").arg(text().toHtmlEscaped()), this);
    return true;
}

void ElidingLabel::paintEvent(QPaintEvent*)
{
    QStylePainter painter(this);
    painter.setLayoutDirection(layoutDirection());
    painter.drawItemText(contentsRect(), textFlags(), palette(), isEnabled(), shownText(), foregroundRole());
}

} // namespace mazewright
