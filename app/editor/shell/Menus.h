// Where each action stands in the menus and on the tool bar.
#pragma once

#include "editor/shell/documents/FileController.h"

#include <QToolBar>

class QMainWindow;
class QMenu;

namespace mazewright {

class Menus : public QObject
{
    Q_OBJECT

public:
    Menus(QMainWindow& window, FileController& files, const Preferences& preferences);

    /// Each document has actions of its own, and only those in the menus answer to their shortcuts.
    void showActionsOf(const DocumentTab& tab);

private:
    void addFileMenu(const DocumentTab& tab);
    void addRecentMenu(QMenu* file);
    void addEditingMenus(const DocumentTab& tab);
    void addRunningMenus(const DocumentTab& tab);
    void addToolBar(const DocumentTab& tab);

    QMainWindow& m_window;
    FileController& m_files;
    const Preferences::Actions& m_preferences;
    QAction* m_quit;
    QList<QAction*> m_help;
    QPointer<QToolBar> m_toolBar;
};

} // namespace mazewright
