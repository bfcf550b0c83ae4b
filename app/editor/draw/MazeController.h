// The commands that change the maze as a whole: size, shape, levels and repairs.
#pragma once

#include "editor/canvas/ViewState.h"
#include "editor/document/MazeEditor.h"
#include "editor/widgets/Actions.h"

namespace mazewright {

class MazeController : public QObject
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* resize;
        QAction* shape;
        QAction* addLevel;
        QAction* removeLevel;
        QAction* levelUp;
        QAction* levelDown;
        QList<QAction*> repairs;
        QList<QAction*> conversions;
        QAction* clearWalls;
        QAction* clear;
    };

    MazeController(Document& document, ViewState& view, MazeEditor& editor, StatusReporter& status,
                   QWidget* dialogParent);

    const Actions& actions() const { return m_actions; }

private:
    void createLevelActions();
    void addLevel();
    void resize();
    void reshape();

    Document& m_document;
    ViewState& m_view;
    MazeEditor& m_editor;
    StatusReporter& m_status;
    QWidget* m_dialogParent;
    Actions m_actions{};
};

} // namespace mazewright
