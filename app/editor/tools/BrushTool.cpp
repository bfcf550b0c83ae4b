#include "editor/tools/Tools.h"

namespace mazewright {
namespace {

/// Paints the cells that the pointer passes.
class BrushTool : public Tool
{
public:
    explicit BrushTool(Material material) : m_material(material) {}

    void press(const ToolContext& context, const Pointer& pointer) override
    {
        m_last = pointer.cell();
        drag(context, pointer);
    }

    void drag(const ToolContext& context, const Pointer& pointer) override
    {
        const std::vector<Cell> cells = cellsOnLine(std::exchange(m_last, pointer.cell()), pointer.cell());
        context.edit([&](Maze& maze) {
            for (const Cell cell : cells)
                paintCell(maze, cell, paintOf(context, pointer));
        });
    }

    void paintHover(QPainter& painter, const Projection& projection, const ToolContext& context,
                    const Pointer& pointer) const override
    {
        const Cell cell = pointer.cell();
        if (!context.maze().size().contains(cell))
            return;
        const Colours& colours = context.colours();
        const bool allowed = canPaint(context.maze(), cell, paintOf(context, pointer));
        QColor ink(m_material == Material::Block     ? colours.block
                   : m_material == Material::Terrain ? colours.terrain
                                                     : colours.floor);
        ink.setAlpha(130);
        if (allowed && !pointer.erases())
            painter.fillRect(projection.box(cell), ink);
        paintTarget(painter, projection.box(cell), colours, allowed);
    }

private:
    Paint paintOf(const ToolContext& context, const Pointer& pointer) const
    {
        return {m_material, pointer.erases(), context.options.weight};
    }

    Material m_material;
    Cell m_last;
};

} // namespace

std::unique_ptr<Tool> createBrushTool(Material material)
{
    return std::make_unique<BrushTool>(material);
}

} // namespace mazewright
