#include "editor/draw/tools/Tools.h"
#include "maze/editing/WallPen.h"

#include <map>

namespace mazewright {
namespace {

void paintEdges(QPainter& painter, const Projection& projection, const ToolContext& context,
                const std::vector<Edge>& edges, bool erases)
{
    QColor colour(erases ? context.colours().goal : context.colours().path);
    colour.setAlpha(170);
    const Maze& maze = context.maze();
    const Size size = maze.size();
    QPainterPath path;
    for (const Edge drawn : edges) {
        for (const Edge edge : mirrored(drawn, size, context.options.mirror)) {
            const Curve curve = curveOf(size, edge);
            const bool isInView =
                QRectF(painter.window()).adjusted(-400, -400, 400, 400).contains(projection.map(curve.from));
            if (isInView && (!maze.has(edge.cell, Masked) || !maze.has(size.beyond(edge), Masked)))
                addCurve(path, projection, curve);
        }
    }
    painter.strokePath(
        path, QPen(colour, std::max(3.0, projection.scale * 0.16), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

class WallTool : public Tool
{
public:
    void press(const ToolContext& context, const Pointer& pointer) override
    {
        m_pen.emplace(pointer.size, pointer.at, pointer.level);
        m_pressed = pointer.at;
        m_before = context.maze();
        m_passes.clear();
    }

    void drag(const ToolContext& context, const Pointer& pointer) override
    {
        const std::vector<WallPen::Move> moves = m_pen->moveTo(pointer.at);
        if (moves.empty() || context.options.dragMode != DragMode::Freehand)
            return;
        context.edit([&](Maze& maze) {
            for (const auto& [drawn, isBack] : moves) {
                for (const Edge edge : mirrored(drawn, maze.size(), context.options.mirror)) {
                    m_passes[edge] += isBack ? -1 : 1;
                    // Scrubbing to and fro with the right button must not bring walls back.
                    const bool isDrawn = m_passes[edge] > 0;
                    maze.setWall(edge, !pointer.erases() && (isDrawn || m_before.hasWall(edge)),
                                 isDrawn ? Origin::Drawn : m_before.originOf(edge));
                }
            }
        });
    }

    void release(const ToolContext& context, const Pointer& pointer) override
    {
        context.edit([&](Maze& maze) {
            for (const Edge drawn : pending(context, pointer)) {
                for (const Edge edge : mirrored(drawn, maze.size(), context.options.mirror))
                    maze.setWall(edge, !pointer.erases());
            }
        });
        m_before = Maze();
        m_pen.reset();
    }

    void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                    const Pointer& pointer) const override
    {
        const bool isPressed = pointer.button != Qt::NoButton && m_pen;
        paintEdges(painter, projection, context,
                   isPressed ? pending(context, pointer)
                             : std::vector{nearestEdge(pointer.size, pointer.at, pointer.level)},
                   pointer.erases());
    }

private:
    /// What a release would draw. A click is among it, since drawing on the press would leave a spur beside a drag.
    std::vector<Edge> pending(const ToolContext& context, const Pointer& pointer) const
    {
        if (!m_pen->hasMoved())
            return {nearestEdge(pointer.size, m_pressed, pointer.level)};
        if (context.options.dragMode == DragMode::Line)
            return edgesOnLine(pointer.size, m_pressed, pointer.at, pointer.level);
        return context.options.dragMode == DragMode::Frame
                   ? edgesOnFrame(pointer.size, m_pressed, pointer.at, pointer.level)
                   : std::vector<Edge>();
    }

    std::optional<WallPen> m_pen;
    Point m_pressed;
    Maze m_before;
    std::map<Edge, int> m_passes; ///< How often the stroke, as it now stands, runs along each edge.
};

class DoorTool : public Tool
{
public:
    void press(const ToolContext& context, const Pointer& pointer) override
    {
        if (const std::optional<Edge> door = doorNear(context.maze(), pointer)) {
            const bool closes = pointer.erases() || !context.maze().hasWall(*door);
            context.edit([&](Maze& maze) {
                for (const Edge edge : mirrored(*door, maze.size(), context.options.mirror)) {
                    if (maze.isOutline(edge))
                        maze.setWall(edge, closes);
                }
            });
        }
    }

    void drag(const ToolContext&, const Pointer&) override {}

    void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                    const Pointer& pointer) const override
    {
        if (const std::optional<Edge> door = doorNear(context.maze(), pointer))
            paintEdges(painter, projection, context, {*door}, context.maze().hasWall(*door));
    }

private:
    static std::optional<Edge> doorNear(const Maze& maze, const Pointer& pointer)
    {
        std::vector<Edge> sides;
        for (const Direction side : pointer.size.sidesOf(pointer.cell()))
            sides.push_back(pointer.size.edgeOf(pointer.cell(), side));
        std::erase_if(sides, [&](Edge edge) { return !maze.isOutline(edge); });
        const auto nearest = std::ranges::min_element(
            sides, {}, [&](Edge edge) { return distance(pointer.at, curveOf(pointer.size, edge).middle()); });
        return nearest == sides.end() ? std::nullopt : std::optional(*nearest);
    }
};

} // namespace

std::unique_ptr<Tool> createWallTool()
{
    return std::make_unique<WallTool>();
}

std::unique_ptr<Tool> createDoorTool()
{
    return std::make_unique<DoorTool>();
}

} // namespace mazewright
