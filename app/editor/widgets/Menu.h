// Menus and tool bars, from lists of actions.
#pragma once

#include "editor/widgets/Actions.h"
#include "editor/widgets/Translation.h"

#include <QMenu>

namespace mazewright {

using Sections = std::vector<QList<QAction*>>;

/// With a separator before each section, unless it would come first.
template <class Holder>
Holder* addSections(Holder* holder, const Sections& sections)
{
    for (const QList<QAction*>& section : sections) {
        if (!holder->actions().isEmpty())
            holder->addSeparator();
        holder->addActions(section);
    }
    return holder;
}

template <class Parent>
QMenu* addMenu(Parent* parent, const Phrase& title, const Sections& sections = {})
{
    QMenu* menu = parent->addMenu(QString());
    explainDisabledEntries(menu);
    keepTranslated(menu, [menu, title] { menu->setTitle(translated(title)); });
    return addSections(menu, sections);
}

} // namespace mazewright
