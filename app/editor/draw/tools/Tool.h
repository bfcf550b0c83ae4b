// A way of changing the maze with the pointer.
#pragma once

#include "editor/canvas/Canvas.h"
#include "editor/document/MazeEditor.h"
#include "maze/editing/Drawing.h"
#include "render/Outlines.h"

namespace mazewright {

/// What a drag draws.
enum class DragMode { Freehand, Line, Frame, Box, Fill };
template <>
std::span<const Choice<DragMode>> choices();

struct ToolOptions
{
    static constexpr int maxBrushSize = 99;

    DragMode dragMode = DragMode::Freehand;
    Mirror mirror = Mirror::None;
    PieceKind piece = PieceKind::Fruit;
    int brushSize = 1;
    int weight = 5;
};

class SelectionController;

/// What a tool works on. All its edits from press to release are one undo step.
struct ToolContext
{
    Document& document;
    const ViewState& view;
    MazeEditor& editor;
    StatusReporter& status;
    SelectionController& selection;
    ToolOptions options = {};
    Phrase undoText = {};
    Gesture gesture = Gesture::None;

    const Maze& maze() const { return document.maze(); }
    const Colours& colours() const { return view.colours(); }
    void edit(const std::function<void(Maze&)>& change) const { document.editMaze(undoText, change, gesture); }
};

class Tool
{
public:
    virtual ~Tool() = default;

    virtual void press(const ToolContext& context, const Pointer& pointer) = 0;
    virtual void drag(const ToolContext& context, const Pointer& pointer) = 0;
    virtual void release(const ToolContext&, const Pointer&) {}
    /// Whether a drag from there would move the selection.
    virtual bool grabsSelection(const ToolContext&, const Pointer&) const { return false; }
    /// Shows what a click would do.
    virtual void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                            const Pointer& pointer) const = 0;
};

/// The outline of cells under the pointer; crossed out if a click would do nothing.
void paintTarget(QPainter& painter, const QPainterPath& outline, const Colours& colours, bool allowed);
void paintTarget(QPainter& painter, const Projection& projection, Cell cell, const Colours& colours, bool allowed);

} // namespace mazewright
