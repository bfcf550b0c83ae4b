// Lets a widget say once, where it is built, how it is labelled in any language.
#pragma once

#include "language/Language.h"
#include "maze/Geometry.h"

#include <QObject>

#include <functional>

namespace mazewright {

/// Calls `relabel` now, and after each change of language for as long as `owner` lives.
void keepTranslated(QObject* owner, const std::function<void()>& relabel);

/// Gives anything that has setText() a phrase, and returns it.
template <class Labelled>
Labelled* withText(Labelled* labelled, const Phrase& text)
{
    keepTranslated(labelled, [labelled, text] { labelled->setText(translated(text)); });
    return labelled;
}

/// Qt aligns text by its own direction, which sends bare numbers to the wrong side of a Hebrew form.
template <class Field>
Field* alignedToLanguage(Field* field)
{
    keepTranslated(field, [field] {
        if (!(field->alignment() & Qt::AlignHCenter))
            field->setAlignment(Qt::AlignVCenter | Qt::AlignAbsolute |
                                (isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft));
    });
    return field;
}

/// "(3, 7)", or "Level 2 (3, 7)": people count levels from 1.
QString placeOf(Cell cell, bool withLevel);

/// Switches every window to the language, and to its direction of writing.
void switchLanguage(const QString& id);

} // namespace mazewright
