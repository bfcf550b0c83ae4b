#include "editor/draw/tools/Tools.h"
#include "render/Marks.h"

namespace mazewright {
namespace {

void paintGhostOf(Marker::Kind kind, QPainter& painter, const Projection& projection, const ToolContext& context,
                  Cell cell)
{
    if (!context.maze().size().contains(cell))
        return;
    const bool allowed = context.maze().isFloor(cell);
    paintTarget(painter, projection, cell, context.colours(), allowed);
    painter.setOpacity(0.5);
    if (allowed)
        paintMarker(painter, context.colours(), {kind, cell}, projection.centre(cell),
                    std::max(7.0, projection.scale * 0.34));
}

class StartTool : public Tool
{
public:
    void press(const ToolContext& context, const Pointer& pointer) override { drag(context, pointer); }

    void drag(const ToolContext& context, const Pointer& pointer) override
    {
        context.edit([&](Maze& maze) {
            if (pointer.erases() && maze.start() == pointer.cell())
                maze.setStart(std::nullopt);
            else if (!pointer.erases() && maze.isFloor(pointer.cell()))
                maze.setStart(pointer.cell());
        });
    }

    void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                    const Pointer& pointer) const override
    {
        paintGhostOf(Marker::Start, painter, projection, context, pointer.cell());
    }
};

class GoalTool : public Tool
{
public:
    void press(const ToolContext& context, const Pointer& pointer) override
    {
        const std::vector<Cell>& goals = context.maze().goals();
        m_held = pointer.reached(goals);
        if (m_held && !pointer.erases())
            return;
        if (goals.size() == 1 && !(pointer.modifiers & Qt::ShiftModifier))
            m_held = goals.front();
        drag(context, pointer);
    }

    void drag(const ToolContext& context, const Pointer& pointer) override
    {
        const Cell cell = pointer.cell();
        context.edit([&](Maze& maze) {
            if (pointer.erases()) {
                maze.setGoal(pointer.reached(maze.goals()).value_or(cell), false);
            } else if (maze.isFloor(cell) && !maze.isGoal(cell)) {
                if (m_held)
                    maze.setGoal(*m_held, false);
                maze.setGoal(cell, true);
                m_held = cell;
            }
        });
    }

    void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                    const Pointer& pointer) const override
    {
        paintGhostOf(Marker::Goal, painter, projection, context,
                     pointer.reached(context.maze().goals()).value_or(pointer.cell()));
    }

private:
    std::optional<Cell> m_held;
};

} // namespace

std::unique_ptr<Tool> createStartTool()
{
    return std::make_unique<StartTool>();
}

std::unique_ptr<Tool> createGoalTool()
{
    return std::make_unique<GoalTool>();
}

} // namespace mazewright
