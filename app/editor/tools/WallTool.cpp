#include "editor/tools/Tools.h"
#include "maze/WallPen.h"

#include <map>

namespace mazewright {
namespace {

class WallTool : public Tool
{
public:
    void press(const ToolContext& context, const Pointer& pointer) override
    {
        m_pen.emplace(pointer.at, pointer.level);
        m_pressed = nearestEdge(pointer.at, pointer.level);
        m_before = context.maze();
        m_passes.clear();
    }

    void drag(const ToolContext& context, const Pointer& pointer) override
    {
        const std::vector<WallPen::Move> moves = m_pen->moveTo(pointer.at);
        if (moves.empty())
            return;
        context.edit([&](Maze& maze) {
            for (const auto& [edge, isBack] : moves) {
                // Scrubbing to and fro with the right button must not bring walls back.
                const bool isDrawn = (m_passes[edge] += isBack ? -1 : 1) > 0 || m_before.hasWall(edge);
                maze.setWall(edge, isDrawn && !pointer.erases());
            }
        });
    }

    void release(const ToolContext& context, const Pointer& pointer) override
    {
        // Only now is it clear that this is a click; drawing on the press would leave a spur beside a drag.
        if (!m_pen->hasMoved())
            context.edit([&](Maze& maze) { maze.setWall(m_pressed, !pointer.erases()); });
        m_before = Maze();
    }

    void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                    const Pointer& pointer) const override
    {
        const bool isPressed = pointer.button != Qt::NoButton && m_pen;
        const Edge edge = isPressed ? m_pressed : nearestEdge(pointer.at, pointer.level);
        const Maze& maze = context.maze();
        if ((isPressed && m_pen->hasMoved()) || (maze.has(edge.cell, Masked) && maze.has(edge.otherCell(), Masked)))
            return;
        QColor colour(pointer.erases() ? context.colours().goal : context.colours().path);
        colour.setAlpha(170);
        painter.setPen(QPen(colour, std::max(3.0, projection.scale * 0.16), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(projection.box(edge.cell).topLeft(), projection.box(edge.farPost()).topLeft());
    }

private:
    std::optional<WallPen> m_pen;
    Edge m_pressed;
    Maze m_before;
    std::map<Edge, int> m_passes; ///< How often the stroke, as it now stands, runs along each edge.
};

} // namespace

std::unique_ptr<Tool> createWallTool()
{
    return std::make_unique<WallTool>();
}

} // namespace mazewright
