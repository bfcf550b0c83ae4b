#include "editor/widgets/Translation.h"

#include "editor/widgets/Broadcast.h"

#include <QApplication>
#include <QLocale>
#include <QWidget>

namespace mazewright {

void keepTranslated(QObject* owner, const std::function<void()>& relabel)
{
    relabel();
    QObject::connect(Broadcast::instance(), &Broadcast::languageChanged, owner, relabel);
}

QString placeOf(Cell cell, bool withLevel)
{
    const QString place = isolated(toQString(textOf(Cell{cell.x, cell.y})));
    return withLevel ? translated(Phrase("Picture", "Level %1").arg(cell.z + 1)) + u' ' + place : place;
}

void switchLanguage(const QString& id)
{
    setLanguage(id);
    QApplication::setLayoutDirection(QLocale().textDirection());
    for (QWidget* window : QApplication::topLevelWidgets())
        window->setLocale(QLocale());
    emit Broadcast::instance() -> languageChanged();
}

} // namespace mazewright
