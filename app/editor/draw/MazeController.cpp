#include "editor/draw/MazeController.h"

#include "editor/document/SizeDialog.h"
#include "editor/draw/ShapeDialog.h"
#include "editor/widgets/ProgressDialog.h"
#include "editor/widgets/Translation.h"
#include "generate/Repair.h"
#include "maze/analysis/Distances.h"
#include "maze/editing/Blocks.h"
#include "maze/editing/Clearing.h"
#include "maze/editing/Clip.h"
#include "maze/editing/Transform.h"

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
    emit workspace.interrupted();
    SizeDialog dialog(SizeDialog::Purpose::Resize, workspace.maze().size(), workspace.window());
    if (dialog.exec() == QDialog::Accepted) {
        transformMaze(workspace, Phrase("Undo", "Resize"),
                      [size = dialog.chosenSize(), origin = dialog.origin()](Maze& maze, Progress&) {
                          maze = resized(maze, size, origin);
                      });
    }
}

void reshape(Workspace& workspace)
{
    emit workspace.interrupted();
    ShapeDialog dialog(workspace.maze().size(), workspace.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    replaceMaze(workspace, Phrase("Undo", "Change Shape"),
                [order = dialog.order()](const Maze&, Progress& progress) -> Result<Maze> {
                    const Result<ShapedMaze> shaped = order.make(progress);
                    return shaped ? Result<Maze>(shaped->maze) : shaped.error();
                });
}

void addLevelActions(Workspace& workspace)
{
    Actions& actions = workspace.actions();
    QAction* up = actions.add({"level.up", Phrase("Levels", "Level Above"), "up", Qt::Key_PageUp},
                              [&workspace] { workspace.setLevel(workspace.level() + 1); });
    QAction* down = actions.add({"level.down", Phrase("Levels", "Level Below"), "down", Qt::Key_PageDown},
                                [&workspace] { workspace.setLevel(workspace.level() - 1); });
    QAction* add = actions.add({"level.add", Phrase("Levels", "Add a Level"), "add"}, [&workspace] {
        const int level = workspace.level();
        if (transformMaze(workspace, Phrase("Levels", "Add a Level"), [level](Maze& maze, Progress&) {
                const Size size = maze.size();
                const Cell last = size.cellAt(size.cellCount() - 1);
                maze = withLevelAbove(maze, level);
                // A goal that was never placed by hand stays at the very end, so that the way leads through the new
                // level.
                if (maze.goals() == std::vector{last} && maze.fixtures().drawnSolution.empty()) {
                    maze.setGoal(last, false);
                    maze.setGoal(neighbour(last, Up), true);
                }
            }))
            workspace.setLevel(level + 1);
    });
    QAction* remove = actions.add({"level.remove", Phrase("Levels", "Remove This Level"), "remove"}, [&workspace] {
        transformMaze(workspace, Phrase("Levels", "Remove This Level"),
                      [level = workspace.level()](Maze& maze, Progress&) { maze = withoutLevel(maze, level); });
    });
    const auto refresh = [=, &workspace] {
        const Size size = workspace.maze().size();
        up->setEnabled(workspace.level() + 1 < size.levels);
        down->setEnabled(workspace.level() > 0);
        add->setEnabled(bool(Size::checked(size.width, size.height, size.levels + 1)));
        remove->setEnabled(size.levels > 1);
    };
    QObject::connect(&workspace, &Workspace::viewChanged, up, refresh);
    QObject::connect(&workspace, &Workspace::outdated, up, refresh);
    refresh();
}

void clearAll(Maze& maze, Progress&)
{
    Maze empty(maze.size());
    empty.setFixtures({.start = maze.start(), .goals = maze.goals()});
    maze = empty;
}

} // namespace

bool replaceMaze(Workspace& workspace, const Phrase& text,
                 const std::function<Result<Maze>(const Maze&, Progress&)>& make, Gesture gesture)
{
    emit workspace.interrupted();
    using Made = std::pair<Maze, std::vector<Phrase>>;
    const auto made = awaitWork(workspace.window(), text, Phrase("Edit", "The maze was left as it is."),
                                [before = workspace.maze(), make](Progress& progress) -> Result<Made> {
                                    const Result<Maze> after = make(before, progress);
                                    return after ? Result(Made(*after, missingFrom(*after, before))) : after.error();
                                });
    if (!made)
        return false;
    workspace.document().editMaze(text, [&](Maze& maze) { maze = made->first; }, gesture);
    tellMissing(workspace, made->second);
    return true;
}

void tellMissing(Workspace& workspace, const std::vector<Phrase>& missing)
{
    if (!missing.empty())
        workspace.tell(Phrase("Edit", "This removed %1. Undo brings everything back.").arg(missing),
                       Workspace::Tone::Warning);
}

bool transformMaze(Workspace& workspace, const Phrase& text, const std::function<void(Maze&, Progress&)>& change,
                   Gesture gesture)
{
    const auto make = [change](const Maze& before, Progress& progress) -> Result<Maze> {
        Maze maze = before;
        change(maze, progress);
        return maze;
    };
    return replaceMaze(workspace, text, make, gesture);
}

void addEditingActions(Workspace& workspace)
{
    addHistoryActions(workspace);
    addLevelActions(workspace);
    Actions& actions = workspace.actions();
    actions.add({"maze.shape", Phrase("Edit", "S&hape…")}, [&workspace] { reshape(workspace); });
    const auto addWhole = [&](std::string_view id, const Phrase& text, auto apply, auto change) {
        actions.add({id, text}, [=, &workspace] { apply(workspace, text, change, Gesture::None); });
    };
    addWhole("maze.toBlocks", Phrase("Edit", "Turn Walls into Blocks"), replaceMaze, wallsToBlocks);
    addWhole("maze.toWalls", Phrase("Edit", "Turn Blocks into Walls"), replaceMaze, blocksToWalls);
    addWhole("maze.connect", Phrase("Edit", "Connect Everything"), transformMaze, connectEverything);
    addWhole("maze.removeLoops", Phrase("Edit", "Remove Loops"), transformMaze, removeLoops);
    addWhole("maze.farthestEnds", Phrase("Edit", "Move Start and Goal Far Apart"), transformMaze, markFarthestEnds);
    actions.add({"maze.resize", Phrase("Edit", "&Resize…"), {}, Qt::CTRL | Qt::Key_R},
                [&workspace] { resize(workspace); });
    actions.add({"maze.clearWalls", Phrase("Edit", "Clear &Walls")}, [&workspace] {
        transformMaze(workspace, Phrase("Undo", "Clear"), [](Maze& maze, Progress&) { clearWalls(maze); });
    });
    actions.add({"maze.clear", Phrase("Edit", "&Clear All"), {}, Qt::CTRL | Qt::Key_Delete},
                [&workspace] { transformMaze(workspace, Phrase("Undo", "Clear"), clearAll); });
}

} // namespace mazewright
