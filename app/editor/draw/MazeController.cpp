#include "editor/draw/MazeController.h"

#include "editor/draw/FieldDialog.h"
#include "editor/draw/ResizeDialog.h"
#include "generate/Repair.h"
#include "maze/analysis/Distances.h"
#include "maze/editing/Blocks.h"
#include "maze/editing/Clearing.h"
#include "maze/editing/Markers.h"
#include "maze/editing/Transform.h"

namespace mazewright {

MazeController::MazeController(Document& document, ViewState& view, MazeEditor& editor, StatusReporter& status,
                               QWidget* dialogParent)
    : m_document(document), m_view(view), m_editor(editor), m_status(status), m_dialogParent(dialogParent)
{
    m_actions.resize =
        createAction(this, {"maze.resize", Phrase("Edit", "&Resize…"), {}, Qt::CTRL | Qt::Key_R}, [this] { resize(); });
    m_actions.shape = createAction(this, {"maze.shape", Phrase("Edit", "S&hape…")}, [this] { reshape(); });
    createLevelActions();

    const auto repair = [this](std::string_view name, const Phrase& text, auto change) {
        return createAction(this, {name, text}, [=, this] { m_editor.transform(text, change); });
    };
    m_actions.repairs = {
        repair("maze.connect", Phrase("Edit", "Connect Everything"), connectEverything),
        repair("maze.removeLoops", Phrase("Edit", "Remove Loops"), removeLoops),
        repair("maze.farthestEnds", Phrase("Edit", "Move Start and Goal Far Apart"), markFarthestEnds)};
    const auto conversion = [this](std::string_view name, const Phrase& text, auto make) {
        return createAction(this, {name, text}, [=, this] { m_editor.replace(text, make); });
    };
    m_actions.conversions = {conversion("maze.toBlocks", Phrase("Edit", "Turn Walls into Blocks"), wallsToBlocks),
                             conversion("maze.toWalls", Phrase("Edit", "Turn Blocks into Walls"), blocksToWalls)};

    connect(&document, &Document::changed, this, [this](const Change& change) {
        for (QAction* action : change.grid ? m_actions.conversions : QList<QAction*>())
            setApplies(action, m_document.isPlainGrid(), needsPlainGrid());
    });

    m_actions.clearWalls = createAction(this, {"maze.clearWalls", Phrase("Edit", "Clear &Walls")}, [this] {
        m_editor.transform(Phrase("Undo", "Clear"), [](Maze& maze, Progress&) { clearWalls(maze); });
    });
    m_actions.clear =
        createAction(this, {"maze.clear", Phrase("Edit", "&Clear All"), {}, Qt::CTRL | Qt::Key_Delete}, [this] {
            m_editor.transform(Phrase("Undo", "Clear"), [](Maze& maze, Progress&) { clearAllButMarkers(maze); });
        });
}

void MazeController::createLevelActions()
{
    m_actions.levelUp = createAction(this, {"level.up", Phrase("Levels", "Level Above"), "up", Qt::Key_PageUp},
                                     [this] { m_view.setLevel(m_view.level() + 1); });
    m_actions.levelDown = createAction(this, {"level.down", Phrase("Levels", "Level Below"), "down", Qt::Key_PageDown},
                                       [this] { m_view.setLevel(m_view.level() - 1); });
    m_actions.addLevel =
        createAction(this, {"level.add", Phrase("Levels", "Add a Level"), "add"}, [this] { addLevel(); });
    m_actions.removeLevel =
        createAction(this, {"level.remove", Phrase("Levels", "Remove This Level"), "remove"}, [this] {
            m_editor.transform(Phrase("Levels", "Remove This Level"),
                               [level = m_view.level()](Maze& maze, Progress&) { maze = withoutLevel(maze, level); });
        });

    const auto refresh = [this] {
        const Size size = m_document.maze().size();
        m_actions.levelUp->setEnabled(m_view.level() + 1 < size.levels);
        m_actions.levelDown->setEnabled(m_view.level() > 0);
        m_actions.addLevel->setEnabled(bool(Size::checked(size.width, size.height, size.levels + 1, size.tiling)));
        m_actions.removeLevel->setEnabled(size.levels > 1);
    };
    connect(&m_view, &ViewState::levelChanged, this, refresh);
    connect(&m_document, &Document::changed, this, refresh);
    refresh();
}

void MazeController::addLevel()
{
    const Maze& before = m_document.maze();
    const int level = m_view.level();
    const Cell last = usualGoalOf(before.size());
    // A goal that was never placed by hand stays at the very end, so that the way leads through the new level.
    const bool liftsGoal =
        last.z == level && before.goals() == std::vector{last} && before.fixtures().drawnSolution.empty();
    const auto change = [=](Maze& maze, Progress&) {
        maze = withLevelAbove(maze, level);
        if (liftsGoal)
            moveMarker(maze, {Marker::Goal, last}, neighbour(last, Up));
    };
    if (!m_editor.transform(Phrase("Levels", "Add a Level"), change))
        return;
    m_view.setLevel(level + 1);
    if (liftsGoal)
        m_status.inform(Phrase("Levels", "The goal has moved up to the new level."));
}

void MazeController::resize()
{
    m_document.interrupt();
    ResizeDialog dialog(m_document.maze().size(), m_dialogParent);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_editor.transform(Phrase("Undo", "Resize"), [size = dialog.chosenSize(), origin = dialog.origin()](
                                                     Maze& maze, Progress&) { maze = resized(maze, size, origin); });
}

void MazeController::reshape()
{
    m_document.interrupt();
    FieldDialog dialog(FieldDialog::Purpose::Reshape, m_document.maze().size(), m_document.settings().generator.weave,
                       m_dialogParent);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Gesture gesture = newGesture();
    const bool isReshaped = m_editor.replace(
        Phrase("Undo", "Change Shape"),
        [options = dialog.options()](const Maze&, Progress& progress) -> Result<Maze> {
            const Result<ShapedMaze> shaped = options.make(progress);
            return shaped ? Result<Maze>(shaped->maze) : shaped.error();
        },
        gesture);
    if (isReshaped)
        m_document.editSettings([&](Settings& settings) { dialog.options().adapt(settings); }, gesture);
}

} // namespace mazewright
