#include "editor/draw/tools/Tools.h"

namespace mazewright {
namespace {

/// Draws the solution first. The start and the goal follow its two ends.
class SolutionTool : public Tool
{
public:
    void press(const ToolContext& context, const Pointer& pointer) override
    {
        m_path = context.maze().fixtures().drawnSolution;
        // A press on the path goes on from there.
        if (pointer.erases() || std::ranges::count(m_path, pointer.cell()) == 0)
            m_path.clear();
        else
            m_path.erase(std::find(m_path.rbegin(), m_path.rend(), pointer.cell()).base(), m_path.end());
        drag(context, pointer);
    }

    void drag(const ToolContext& context, const Pointer& pointer) override
    {
        for (const Cell cell :
             cellsOnLine(pointer.size, m_path.empty() ? pointer.cell() : m_path.back(), pointer.cell())) {
            if (pointer.erases() || !reach(context, cell))
                break;
        }
        if (m_path.size() < 2 && !pointer.erases())
            return;
        context.edit([this](Maze& maze) {
            Fixtures fixtures = maze.fixtures();
            fixtures.drawnSolution = m_path;
            if (!m_path.empty()) {
                fixtures.start = m_path.front();
                fixtures.goals = {m_path.back()};
            }
            maze.setFixtures(std::move(fixtures));
        });
    }

    void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                    const Pointer& pointer) const override
    {
        if (context.maze().size().contains(pointer.cell()))
            paintTarget(painter, projection, pointer.cell(), context.colours(), context.maze().isFloor(pointer.cell()));
    }

private:
    /// Meeting the path cuts off the loop, but in a woven maze the path may cross itself.
    bool reach(const ToolContext& context, Cell cell)
    {
        const Maze& maze = context.maze();
        if (!maze.isFloor(cell))
            return false;
        if (m_path.empty())
            m_path.push_back(cell);
        const Cell last = m_path.back();
        const std::size_t length = m_path.size();
        if (cell == last || (length > 1 && cell == m_path[length - 2])) {
            m_path.resize(cell == last ? length : length - 1);
            return true;
        }

        const bool turns = length > 1 && !isStraight(m_path[length - 2], last, cell);
        const Edge edge = maze.size().edgeOf(last, maze.size().sideTowards(last, cell));
        const bool isAtBridge = (maze.flags(last) | maze.flags(cell)) & Crossing;
        if ((turns && maze.has(last, Crossing)) ||
            (!isAtBridge && maze.hasWall(edge) && maze.originOf(edge) == Origin::Drawn))
            return false;
        if (turns)
            m_path.erase(std::ranges::find(m_path, last) + 1, m_path.end());

        const auto met = std::ranges::find(m_path, cell);
        const bool mayCross =
            maze.size().isSquare() && (context.document.settings().generator.weave > 0 || maze.has(cell, Crossing));
        if (!mayCross || met == m_path.begin() || m_path.end() - met < 3 || !isStraight(met[-1], cell, met[1]))
            m_path.erase(met, m_path.end());
        m_path.push_back(cell);
        return true;
    }

    static bool isStraight(Cell a, Cell b, Cell c) { return a.x + c.x == 2 * b.x && a.y + c.y == 2 * b.y; }

    std::vector<Cell> m_path;
};

} // namespace

std::unique_ptr<Tool> createSolutionTool()
{
    return std::make_unique<SolutionTool>();
}

void addDrawnSolutionOverlay(Canvas& canvas)
{
    canvas.addOverlay([&canvas](QPainter& painter, const Projection& projection) {
        if (canvas.frame().run)
            return;
        const std::vector<Cell>& path = canvas.maze().fixtures().drawnSolution;
        const QRectF view =
            QRectF(painter.window()).adjusted(-projection.scale, -projection.scale, projection.scale, projection.scale);
        painter.setPen(QPen(QColor(canvas.colours().secondPath), std::clamp(projection.scale * 0.14, 2.0, 8.0),
                            Qt::SolidLine, Qt::RoundCap));
        // A dash across each edge that it passes.
        for (std::size_t at = 1; at < path.size(); ++at) {
            if (path[at].z != canvas.level() || !view.contains(projection.centre(path[at])))
                continue;
            const Curve move = tilingOf(projection.size).trackOf(projection.size, path[at - 1], path[at]);
            painter.drawLine(projection.map(move.at(at == 1 ? 0.45 : 0.2)),
                             projection.map(move.at(at + 1 == path.size() ? 0.55 : 0.8)));
        }
    });
}

} // namespace mazewright
