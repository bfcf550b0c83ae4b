// Changes that concern every widget.
#pragma once

#include <QObject>

namespace mazewright {

class Broadcast : public QObject
{
    Q_OBJECT

public:
    static Broadcast* instance();

signals:
    /// Once for each switch, when all translators are in place; Qt's own event comes for each of them.
    void languageChanged();
    void themeChanged();
};

} // namespace mazewright
