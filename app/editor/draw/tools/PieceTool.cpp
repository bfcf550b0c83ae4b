#include "editor/draw/tools/Tools.h"
#include "render/Characters.h"

namespace mazewright {
namespace {

class PieceTool : public Tool
{
public:
    void press(const ToolContext& context, const Pointer& pointer) override { drag(context, pointer); }

    void drag(const ToolContext& context, const Pointer& pointer) override
    {
        context.edit([&](Maze& maze) {
            std::vector<Cell> cells(maze.fixtures().pieces.size());
            std::ranges::transform(maze.fixtures().pieces, cells.begin(), &Piece::cell);
            const Cell cell = pointer.erases() ? pointer.reached(cells).value_or(pointer.cell()) : pointer.cell();
            Fixtures fixtures = maze.fixtures();
            std::erase_if(fixtures.pieces, [&](const Piece& piece) { return piece.cell == cell; });
            if (!pointer.erases() && maze.isFloor(cell))
                fixtures.pieces.push_back({cell, context.options.piece});
            maze.setFixtures(std::move(fixtures));
        });
    }

    void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                    const Pointer& pointer) const override
    {
        const Cell cell = pointer.cell();
        if (!context.maze().size().contains(cell))
            return;
        paintTarget(painter, projection, cell, context.colours(), context.maze().isFloor(cell));
        painter.setOpacity(0.5);
        if (context.maze().isFloor(cell))
            paintPiece(painter, context.options.piece,
                       {projection.centre(cell), std::max(7.0, projection.scale * 0.36)});
    }
};

} // namespace

std::unique_ptr<Tool> createPieceTool()
{
    return std::make_unique<PieceTool>();
}

} // namespace mazewright
