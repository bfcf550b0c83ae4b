#include "editor/draw/tools/Tools.h"
#include "render/Marks.h"

namespace mazewright {

namespace {

class CrossingTool : public Tool
{
public:
    void press(const ToolContext& context, const Pointer& pointer) override
    {
        const Cell cell = pointer.cell();
        if (pointer.erases() && !context.maze().has(cell, Crossing))
            return;
        bool hasRoom = false;
        context.edit([&](Maze& maze) { hasRoom = toggleCrossing(maze, cell, runsAcross(maze, pointer)); });
        if (!hasRoom)
            context.status.inform(
                Phrase("Tools", "A crossing needs floor on all four sides, and its tunnel cannot end in another."));
    }

    void drag(const ToolContext&, const Pointer&) override {}

    void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                    const Pointer& pointer) const override
    {
        const Cell cell = pointer.cell();
        if (!context.maze().size().contains(cell))
            return;
        Maze tried = context.maze();
        const bool isAcross = runsAcross(tried, pointer);
        const bool hasRoom = toggleCrossing(tried, cell, isAcross);
        const QPointF inset =
            QPointF(!isAcross, isAcross) * (tried.has(cell, Crossing) ? bridgeInset * projection.scale : 0);
        QPainterPath deck;
        deck.addRect(projection.box(cell).adjusted(inset.x(), inset.y(), -inset.x(), -inset.y()));
        paintTarget(painter, deck, context.colours(), hasRoom);
    }

private:
    /// Along the corridor if the cell is one, and else towards the nearer sides.
    static bool runsAcross(const Maze& maze, const Pointer& pointer)
    {
        const Point off = pointer.at - centreOf(pointer.cell());
        return maze.canCross(pointer.cell()) ? maze.isPassage(pointer.cell(), East)
                                             : std::abs(off.x) >= std::abs(off.y);
    }
};

} // namespace

std::unique_ptr<Tool> createCrossingTool()
{
    return std::make_unique<CrossingTool>();
}

} // namespace mazewright
