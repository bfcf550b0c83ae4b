#include "editor/widgets/Icons.h"

#include "language/Language.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

class TintedIconEngine : public QIconEngine
{
public:
    TintedIconEngine(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor colour = m_colour.isValid() && mode != QIcon::Disabled
                                  ? m_colour
                                  : QGuiApplication::palette().color(group, QPalette::Text);
        // Undo points backwards, which is to the right in Hebrew.
        const bool swapped = QGuiApplication::isRightToLeft() && (m_name == u"undo" || m_name == u"redo");
        const QString name = !swapped ? m_name : m_name == u"undo" ? u"redo"_s : u"undo"_s;
        const QString key = name + colour.name() + QString::number(size.width());

        QPixmap pixmap;
        QFile file(u":/icons/%1.svg"_s.arg(name));
        if (QPixmapCache::find(key, &pixmap) || size.isEmpty() || !file.open(QIODevice::ReadOnly))
            return pixmap;
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_name;
    QColor m_colour;
};

} // namespace

QIcon icon(std::string_view name, const QColor& colour)
{
    return name.empty() ? QIcon() : QIcon(new TintedIconEngine(toQString(name), colour));
}

} // namespace mazewright
