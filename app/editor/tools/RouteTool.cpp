#include "editor/tools/Tools.h"

namespace mazewright {
namespace {

/// Draws the solution first. The start and the goal follow its two ends.
class RouteTool : public Tool
{
public:
    void press(const ToolContext& context, const Pointer& pointer) override
    {
        m_route = context.maze().fixtures().route;
        // A press on the route goes on from there.
        if (pointer.erases() || std::ranges::count(m_route, pointer.cell()) == 0)
            m_route.clear();
        else
            reach(context.maze(), pointer.cell());
        drag(context, pointer);
    }

    void drag(const ToolContext& context, const Pointer& pointer) override
    {
        for (const Cell cell : cellsOnLine(m_route.empty() ? pointer.cell() : m_route.back(), pointer.cell())) {
            if (pointer.erases() || !reach(context.maze(), cell))
                break;
        }
        if (m_route.size() < 2 && !pointer.erases())
            return;
        context.edit([this](Maze& maze) {
            Fixtures fixtures = maze.fixtures();
            fixtures.route = m_route;
            if (!m_route.empty()) {
                fixtures.start = m_route.front();
                fixtures.goals = {m_route.back()};
            }
            maze.setFixtures(std::move(fixtures));
        });
    }

    void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                    const Pointer& pointer) const override
    {
        if (context.maze().size().contains(pointer.cell()))
            paintTarget(painter, projection.box(pointer.cell()), context.colours(),
                        context.maze().isFloor(pointer.cell()));
    }

private:
    /// Crossing the route cuts off the loop.
    bool reach(const Maze& maze, Cell cell)
    {
        if (!maze.isFloor(cell))
            return false;
        m_route.erase(std::ranges::find(m_route, cell), m_route.end());
        m_route.push_back(cell);
        return true;
    }

    std::vector<Cell> m_route;
};

} // namespace

std::unique_ptr<Tool> createRouteTool()
{
    return std::make_unique<RouteTool>();
}

void addRouteOverlay(Workspace& workspace, Canvas& canvas)
{
    canvas.addOverlay([&workspace, &canvas](QPainter& painter, const Projection& projection) {
        if (canvas.frame().run)
            return;
        const std::vector<Cell>& route = workspace.maze().fixtures().route;
        const Area inView = projection.cellsIn(painter.window()).grown(1);
        const double half = std::clamp(projection.scale * 0.07, 1.0, 4.0);
        const QColor colour(workspace.style().colours.secondPath);
        // A dash across each edge that it passes.
        for (std::size_t at = 1; at < route.size(); ++at) {
            if (route[at].z != workspace.level() || !inView.contains(route[at]))
                continue;
            const QLineF move(projection.centre(route[at - 1]), projection.centre(route[at]));
            const QRectF dash =
                QRectF(move.pointAt(at == 1 ? 0.45 : 0.2), move.pointAt(at + 1 == route.size() ? 0.55 : 0.8))
                    .normalized();
            painter.fillRect(dash.adjusted(-half, -half, half, half).toRect(), colour);
        }
    });
}

} // namespace mazewright
