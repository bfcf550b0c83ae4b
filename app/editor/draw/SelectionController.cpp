#include "editor/draw/SelectionController.h"

#include "editor/draw/MazeController.h"
#include "maze/editing/Clip.h"

namespace mazewright {

SelectionController::SelectionController(Workspace& workspace, Canvas& canvas)
    : m_workspace(workspace), m_canvas(canvas)
{
    Actions& actions = workspace.actions();
    actions.add({"edit.selectAll", Phrase("Edit", "Select &All"), {}, QKeySequence::SelectAll},
                [this] { choose(m_workspace.maze().size().area()); });
    const std::array needingSelection{
        actions.add({"edit.deselect", Phrase("Edit", "Select &Nothing"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                    [this] { choose({}); }),
        actions.add({"edit.delete", Phrase("Edit", "&Delete"), {}, Qt::Key_Delete}, [this] { erase(); }),
        actions.add({"edit.crop", Phrase("Edit", "Crop to Selection")}, [this] { crop(); })};
    const auto addTurn = [&](std::string_view id, const Phrase& text, Turn way, QKeyCombination keys) {
        actions.add({id, text, {}, keys}, [this, text, way] { turn(text, way); });
    };
    addTurn("edit.turnClockwise", Phrase("Edit", "Rotate Right"), Turn::Clockwise, Qt::CTRL | Qt::Key_T);
    addTurn("edit.turnAnticlockwise", Phrase("Edit", "Rotate Left"), Turn::Anticlockwise,
            Qt::CTRL | Qt::SHIFT | Qt::Key_T);
    addTurn("edit.flipAcross", Phrase("Edit", "Flip Left and Right"), Turn::FlipAcross, Qt::CTRL | Qt::Key_F);
    addTurn("edit.flipDown", Phrase("Edit", "Flip Top and Bottom"), Turn::FlipDown, Qt::CTRL | Qt::SHIFT | Qt::Key_F);

    const auto refresh = [this, needingSelection] {
        for (QAction* action : needingSelection)
            action->setEnabled(!m_workspace.selection().isEmpty());
        m_canvas.redraw();
    };
    connect(&workspace, &Workspace::selectionChanged, this, refresh);
    refresh();
    connect(&workspace, &Workspace::outdated, this, [this](const Change& change) {
        if (change.maze)
            m_floating.reset();
    });
    connect(&workspace, &Workspace::viewChanged, this, [this] { m_floating.reset(); });
    connect(&workspace, &Workspace::pageChanged, this, [this] { choose({}); });
    canvas.addOverlay([this](QPainter& painter, const Projection& projection) { paintSelection(painter, projection); });
}

void SelectionController::choose(Area area)
{
    m_floating.reset();
    m_workspace.select(area);
}

void SelectionController::rework(const Phrase& text, Gesture gesture, const Adjust& adjust,
                                 const std::optional<Floating>& pasted)
{
    const auto floating = std::make_shared<std::optional<Floating>>(pasted ? pasted : m_floating);
    const auto change = [floating, adjust, area = m_workspace.selection(),
                         level = m_workspace.level()](Maze& maze, Progress& progress) {
        if (!*floating) {
            *floating = Floating{Clip(maze, area, level), maze, {area.left, area.top, level}};
            clearArea((*floating)->under, area, level);
        }
        adjust(**floating, progress);
        maze = (*floating)->under;
        (*floating)->hasSpared = (*floating)->clip.stampOn(maze, (*floating)->origin);
        (*floating)->missing = missingFrom(maze, (*floating)->original);
    };
    if (!transformMaze(m_workspace, text, change, gesture))
        return;
    m_floating = std::move(*floating);
    m_workspace.select(m_floating->clip.area().moved(m_floating->origin.x, m_floating->origin.y));
    m_workspace.tell(m_floating->hasSpared ? Phrase("Edit", "Cells with a marker, a piece or stairs were left free.")
                                           : Phrase());
    tellMissing(m_workspace, m_floating->missing);
}

void SelectionController::moveBy(int dx, int dy, Gesture gesture)
{
    rework(Phrase("Undo", "Move"), gesture, [dx, dy](Floating& floating, Progress&) {
        // A part of it always stays within reach.
        const Area clip = floating.clip.area();
        floating.origin.x = std::clamp(floating.origin.x + dx, 1 - clip.width(), floating.under.size().width - 1);
        floating.origin.y = std::clamp(floating.origin.y + dy, 1 - clip.height(), floating.under.size().height - 1);
    });
}

void SelectionController::paste(const Clip& clip)
{
    const Size size = m_workspace.maze().size();
    const Area selection = m_workspace.selection();
    const Cell wanted = m_canvas.hover() && size.contains(m_canvas.hover()->cell())
                            ? m_canvas.hover()->cell()
                            : Cell{selection.left, selection.top};
    const Cell origin{std::max(0, std::min(wanted.x, size.width - clip.area().width())),
                      std::max(0, std::min(wanted.y, size.height - clip.area().height())), m_workspace.level()};
    rework(
        Phrase("Undo", "Paste"), Gesture::None, [](Floating&, Progress&) {},
        Floating{clip, m_workspace.maze(), origin});
}

void SelectionController::turn(const Phrase& text, Turn turn)
{
    const Area selection = m_workspace.selection();
    if (selection.isEmpty() || (selection == m_workspace.maze().size().area() && !m_floating)) {
        transformMaze(m_workspace, text,
                      [turn](Maze& maze, Progress& progress) { maze = turned(maze, turn, progress); });
        return;
    }
    rework(text, Gesture::None, [turn](Floating& floating, Progress& progress) {
        const Area before = floating.clip.area();
        floating.clip = Clip(turned(floating.clip.asMaze(), turn, progress));
        floating.origin.x += (before.width() - floating.clip.area().width()) / 2;
        floating.origin.y += (before.height() - floating.clip.area().height()) / 2;
    });
}

void SelectionController::erase()
{
    transformMaze(
        m_workspace, Phrase("Undo", "Erase"),
        [floating = m_floating, area = m_workspace.selection(), level = m_workspace.level()](Maze& maze, Progress&) {
            if (floating)
                maze = floating->under;
            else
                clearArea(maze, area, level);
        });
}

void SelectionController::crop()
{
    transformMaze(m_workspace, Phrase("Edit", "Crop to Selection"),
                  [area = m_workspace.selection()](Maze& maze, Progress&) {
                      maze = resized(maze, {area.width(), area.height(), maze.size().levels}, {area.left, area.top});
                  });
}

void SelectionController::paintSelection(QPainter& painter, const Projection& projection) const
{
    const QRectF box = projection.boxOf(m_workspace.selection()) & QRectF(painter.window()).adjusted(-4, -4, 4, 4);
    if (box.isEmpty())
        return;
    const Colours& colours = m_workspace.style().colours;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(QColor(colours.floor), 2));
    painter.drawRect(box);
    painter.setPen(QPen(QColor(colours.path), 2, Qt::DashLine));
    painter.drawRect(box);
}

} // namespace mazewright
