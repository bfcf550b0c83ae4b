#include "editor/draw/SelectionController.h"

#include "editor/draw/SelectionItem.h"
#include "maze/editing/Drawing.h"

namespace mazewright {

namespace {

void takeOut(Maze& maze, Area area, int level, bool leavesBlocks, Progress& progress)
{
    clearArea(maze, area, level);
    if (leavesBlocks)
        paintArea(maze, area, level, {Material::Block}, progress);
}

} // namespace

SelectionController::SelectionController(Document& document, const ViewState& view, Selection& selection,
                                         MazeEditor& editor, StatusReporter& status, Canvas& canvas)
    : m_document(document),
      m_view(view),
      m_selection(selection),
      m_editor(editor),
      m_status(status),
      m_canvas(canvas),
      m_item(new SelectionItem(view))
{
    createActions();
    canvas.scene()->addItem(m_item);

    const auto refresh = [this] {
        for (QAction* action : {m_actions.deselect, m_actions.erase, m_actions.crop})
            action->setEnabled(!m_selection.isEmpty());
        m_item->setArea(m_document.maze().size(), area());
        m_canvas.redraw();
    };
    connect(&selection, &Selection::changed, this, refresh);
    refresh();
    connect(&document, &Document::invalidated, this, [this](const Change& change) {
        if (change.maze)
            m_floating.reset();
    });
    connect(&view, &ViewState::levelChanged, this, [this] { m_floating.reset(); });
}

void SelectionController::createActions()
{
    m_actions.selectAll =
        createAction(this, {"edit.selectAll", Phrase("Edit", "Select &All"), {}, QKeySequence::SelectAll},
                     [this] { choose(m_document.maze().size().area()); });
    m_actions.deselect =
        createAction(this, {"edit.deselect", Phrase("Edit", "Select &Nothing"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                     [this] { choose({}); });
    m_actions.erase =
        createAction(this, {"edit.delete", Phrase("Edit", "&Delete"), {}, Qt::Key_Delete}, [this] { erase(); });
    m_actions.crop = createAction(this, {"edit.crop", Phrase("Edit", "Crop to Selection")}, [this] { crop(); });
    m_actions.leaveBlocks = createToggle(this, {"edit.leaveBlocks", Phrase("Edit", "Leave Blocks Behind")}, false,
                                         [this](bool) { refill(); });

    const auto addTurn = [this](std::string_view name, const Phrase& text, Turn way, QKeyCombination keys) {
        m_actions.turns << createAction(this, {name, text, {}, keys}, [this, text, way] { turn(text, way); });
    };
    addTurn("edit.turnClockwise", Phrase("Edit", "Rotate Right"), Turn::Clockwise, Qt::CTRL | Qt::Key_T);
    addTurn("edit.turnAnticlockwise", Phrase("Edit", "Rotate Left"), Turn::Anticlockwise,
            Qt::CTRL | Qt::SHIFT | Qt::Key_T);
    addTurn("edit.flipAcross", Phrase("Edit", "Flip Left and Right"), Turn::FlipAcross, Qt::CTRL | Qt::Key_F);
    addTurn("edit.flipDown", Phrase("Edit", "Flip Top and Bottom"), Turn::FlipDown, Qt::CTRL | Qt::SHIFT | Qt::Key_F);
}

void SelectionController::setHovered(bool hovered)
{
    m_item->setHovered(hovered);
    m_canvas.setToolCursor(hovered ? Qt::SizeAllCursor : Qt::ArrowCursor);
}

void SelectionController::refill()
{
    if (!m_floating || m_floating->source.isEmpty())
        return;
    rework(Phrase("Edit", "Leave Blocks Behind"), Gesture::None,
           [leavesBlocks = m_actions.leaveBlocks->isChecked()](Floating& floating, Progress& progress) {
               floating.under = floating.original;
               takeOut(floating.under, floating.source, floating.origin.z, leavesBlocks, progress);
           });
}

void SelectionController::choose(Area area)
{
    m_floating.reset();
    m_selection.select(area);
}

void SelectionController::rework(const Phrase& text, Gesture gesture, const Adjust& adjust,
                                 const std::optional<Floating>& pasted)
{
    const auto floating = std::make_shared<std::optional<Floating>>(pasted ? pasted : m_floating);
    const auto change = [floating, adjust, area = m_selection.area(), level = m_view.level(),
                         leavesBlocks = m_actions.leaveBlocks->isChecked()](Maze& maze, Progress& progress) {
        if (!*floating) {
            *floating = Floating{Clip(maze, area, level), maze, {area.left, area.top, level}, area};
            takeOut((*floating)->under, area, level, leavesBlocks, progress);
        }
        adjust(**floating, progress);
        (*floating)->clip.markWallsDrawn();
        maze = (*floating)->under;
        (*floating)->hasSpared = (*floating)->clip.stampOn(maze, (*floating)->origin);
        (*floating)->missing = missingFrom(maze, (*floating)->original);
    };
    if (!m_editor.transform(text, change, gesture))
        return;
    m_floating = std::move(*floating);
    const Size size = m_document.maze().size();
    const Area landing = m_floating->clip.landingOn(size, m_floating->origin);
    m_selection.select(landing);
    if (m_floating->hasSpared)
        m_status.inform(Phrase("Edit", "Cells with a marker, a piece or stairs were left free."));
    else if (area().cellCount() < landing.cellCount())
        m_status.warn(Phrase("Edit", "What lies beyond the border is cut off, unless you drag it back in."));
    else if (m_floating->clip.hasStairs() && m_document.maze().size().levels > 1)
        m_status.inform(Phrase("Edit", "The stairs have moved on the other level too."));
    else
        m_status.clear();
    m_editor.reportMissing(m_floating->missing);
}

void SelectionController::move(Cell from, Cell to, Gesture gesture)
{
    rework(Phrase("Undo", "Move"), gesture, [from, to](Floating& floating, Progress&) {
        const Size size = floating.under.size();
        int dx = to.x - from.x;
        const int dy = to.y - from.y;
        if (size.isRound()) {
            floating.origin.x = (floating.origin.x + dx) & (size.width - 1);
            return;
        }
        // Every second row of hexagons is half a cell further right.
        if (size.tiling == TilingId::Hexagon)
            dx = size.cellUnder(size.centreOf(floating.origin) + size.centreOf(to) - size.centreOf(from)).x -
                 floating.origin.x;
        // A part of it always stays within reach.
        const Area clip = floating.clip.area();
        floating.origin.x = std::clamp(floating.origin.x + dx, 1 - clip.width(), floating.under.size().width - 1);
        floating.origin.y = std::clamp(floating.origin.y + dy, 1 - clip.height(), floating.under.size().height - 1);
    });
}

void SelectionController::paste(const Clip& clip)
{
    const Size size = m_document.maze().size();
    const Area selection = m_selection.area();
    const Cell wanted = m_canvas.hover() && size.contains(m_canvas.hover()->cell())
                            ? m_canvas.hover()->cell()
                            : Cell{selection.left, selection.top};
    const Cell origin{size.isRound() ? wanted.x : std::max(0, std::min(wanted.x, size.width - clip.area().width())),
                      std::max(0, std::min(wanted.y, size.height - clip.area().height())), m_view.level()};
    rework(
        Phrase("Undo", "Paste"), Gesture::None, [](Floating&, Progress&) {}, Floating{clip, m_document.maze(), origin});
}

void SelectionController::turn(const Phrase& text, Turn turn)
{
    const Area selection = m_selection.area();
    if (selection.isEmpty() || (selection == m_document.maze().size().area() && !m_floating)) {
        m_editor.transform(text, [turn](Maze& maze, Progress& progress) { maze = turned(maze, turn, progress); });
        return;
    }
    rework(text, Gesture::None, [turn](Floating& floating, Progress& progress) {
        const Area before = floating.clip.area();
        floating.clip = Clip(turned(floating.clip.asMaze(), turn, progress));
        if (const Size size = floating.under.size(); size.isRound()) {
            // It has turned about the centre, and so has the way that it was moved.
            const int moved = floating.origin.x * floating.clip.asMaze().size().width / size.width - before.left;
            const bool isFlip = turn == Turn::FlipAcross || turn == Turn::FlipDown;
            floating.origin.x = (floating.clip.area().left + (isFlip ? -moved : moved)) * size.width /
                                floating.clip.asMaze().size().width;
            return;
        }
        floating.origin.x += (before.width() - floating.clip.area().width()) / 2;
        floating.origin.y += (before.height() - floating.clip.area().height()) / 2;
    });
}

void SelectionController::erase()
{
    m_editor.transform(Phrase("Undo", "Erase"),
                       [floating = m_floating, area = m_selection.area(), level = m_view.level(),
                        leavesBlocks = m_actions.leaveBlocks->isChecked()](Maze& maze, Progress& progress) {
                           if (floating)
                               maze = floating->under;
                           else
                               takeOut(maze, area, level, leavesBlocks, progress);
                       });
}

void SelectionController::crop()
{
    m_editor.transform(Phrase("Edit", "Crop to Selection"),
                       [area = m_selection.area()](Maze& maze, Progress&) { maze = cropped(maze, area); });
}

} // namespace mazewright
