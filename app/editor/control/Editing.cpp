#include "editor/control/Editing.h"

#include "editor/dialogs/SizeDialog.h"
#include "editor/support/Translating.h"
#include "editor/support/Waiting.h"
#include "maze/Transform.h"

namespace mazewright {
namespace {

void addHistoryActions(Workspace& workspace)
{
    Document& document = workspace.document();
    static const auto undoText = Phrase("Edit", "&Undo");
    static const auto redoText = Phrase("Edit", "&Redo");
    QAction* undo =
        workspace.actions().add({"edit.undo", undoText, "undo", QKeySequence::Undo}, [&document] { document.undo(); });
    QAction* redo = workspace.actions().add({"edit.redo", redoText, "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                                            [&document] { document.redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});

    const auto refresh = [&document, undo, redo] {
        const History& history = document.history();
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(translated(history.canUndo() ? Phrase("Edit", "&Undo: %1").arg(history.undoText()) : undoText));
        redo->setText(translated(history.canRedo() ? Phrase("Edit", "&Redo: %1").arg(history.redoText()) : redoText));
    };
    keepTranslated(undo, refresh);
    QObject::connect(&document, &Document::statusChanged, undo, refresh);
}

void resize(Workspace& workspace)
{
    SizeDialog dialog(SizeDialog::Purpose::Resize, workspace.maze().size(), workspace.window());
    if (dialog.exec() == QDialog::Accepted) {
        transformMaze(workspace, Phrase("Undo", "Resize"),
                      [size = dialog.chosenSize(), origin = dialog.origin()](Maze& maze, Progress&) {
                          maze = resized(maze, size, origin);
                      });
    }
}

void clearAll(Maze& maze, Progress&)
{
    Maze empty(maze.size());
    empty.setFixtures({.start = maze.start(), .goals = maze.goals(), .pieces = {}, .doors = {}});
    maze = empty;
}

} // namespace

void transformMaze(Workspace& workspace, const Phrase& text, const std::function<void(Maze&, Progress&)>& change)
{
    emit workspace.interrupted();
    const auto changed = awaitWork(workspace.window(), text, text,
                                   [before = workspace.maze(), change](Progress& progress) -> Result<Maze> {
                                       Maze maze = before;
                                       change(maze, progress);
                                       return maze;
                                   });
    if (changed)
        workspace.document().editMaze(text, [&](Maze& maze) { maze = *changed; });
}

void addEditingActions(Workspace& workspace)
{
    addHistoryActions(workspace);
    Actions& actions = workspace.actions();
    actions.add({"maze.resize", Phrase("Edit", "&Resize…"), {}, Qt::CTRL | Qt::Key_R},
                [&workspace] { resize(workspace); });
    actions.add({"maze.clearWalls", Phrase("Edit", "Clear &Walls")}, [&workspace] {
        transformMaze(workspace, Phrase("Undo", "Clear"), [](Maze& maze, Progress&) { clearFlags(maze, wallFlags); });
    });
    actions.add({"maze.clear", Phrase("Edit", "&Clear All"), {}, Qt::CTRL | Qt::Key_Delete},
                [&workspace] { transformMaze(workspace, Phrase("Undo", "Clear"), clearAll); });
}

} // namespace mazewright
