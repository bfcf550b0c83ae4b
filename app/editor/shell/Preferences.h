// What the editor remembers from one run to the next: theme, language, some switches and the window's place.
#pragma once

#include "editor/widgets/Actions.h"

namespace mazewright {

/// Applies the remembered theme and language. `language`, if given, holds for this run alone.
void applyPreferences(const QString& language = {});

class Preferences : public QObject
{
    Q_OBJECT

public:
    struct Actions
    {
        QList<QAction*> themes;
        QList<QAction*> languages;
        QAction* grid;
        QAction* levelBelow;
        QAction* drawnWalls;
        QAction* sidePanel;
        QAction* results;
        QAction* reset;
    };

    explicit Preferences(QWidget& window);

    const Actions& actions() const { return m_actions; }
    /// The switch starts as it was left, and a reset puts it back to how it was made.
    void remember(QAction* toggle) const;

    void restorePlace();
    void rememberPlace() const;

signals:
    void wasReset();

private:
    void createThemeActions();
    void createLanguageActions();
    void reset();

    QWidget& m_window;
    Actions m_actions{};
};

} // namespace mazewright
