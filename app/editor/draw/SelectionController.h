// What is done with the selection. A clip that is moved, turned or pasted *floats*: until anything else changes, it
// can go on moving without harm to what it has covered.
#pragma once

#include "editor/canvas/Canvas.h"
#include "editor/canvas/Selection.h"
#include "editor/document/MazeEditor.h"
#include "editor/widgets/Actions.h"
#include "maze/editing/Clip.h"
#include "maze/editing/Transform.h"

namespace mazewright {

class SelectionItem;

class SelectionController : public QObject
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* selectAll;
        QAction* deselect;
        QAction* erase;
        QAction* crop;
        QList<QAction*> turns;
        QAction* leaveBlocks;
    };

    SelectionController(Document& document, const ViewState& view, Selection& selection, MazeEditor& editor,
                        StatusReporter& status, Canvas& canvas);

    const Actions& actions() const { return m_actions; }
    Area area() const { return m_selection.area(); }
    /// Whether the pointer is on it, with a tool that would move it.
    void setHovered(bool hovered);

    /// Lets go of what floats, and selects the area.
    void choose(Area area);
    /// As far as from the one cell to the other.
    void move(Cell from, Cell to, Gesture gesture);
    /// At the pointer, or else at the selection.
    void paste(const Clip& clip);
    void erase();
    void requestMenu() { emit menuRequested(); }

signals:
    void menuRequested();

private:
    struct Floating
    {
        Clip clip;
        Maze under; ///< The whole maze without the clip.
        Cell origin;
        Area source = {};      ///< Where it was lifted from, if it was.
        Maze original = under; ///< Before the clip was lifted.
        std::vector<Phrase> missing = {};
        bool hasSpared = false;
    };
    using Adjust = std::function<void(Floating&, Progress&)>;

    /// Lifts the selection unless it floats already, adjusts it and puts it down.
    void rework(const Phrase& text, Gesture gesture, const Adjust& adjust, const std::optional<Floating>& pasted = {});
    void turn(const Phrase& text, Turn turn);
    void crop();
    void createActions();
    void refill();

    Document& m_document;
    const ViewState& m_view;
    Selection& m_selection;
    MazeEditor& m_editor;
    StatusReporter& m_status;
    Canvas& m_canvas;
    SelectionItem* m_item;
    Actions m_actions{};
    std::optional<Floating> m_floating;
};

} // namespace mazewright
