#include "editor/tools/Tools.h"

namespace mazewright {

std::span<const ToolInfo> tools()
{
    using enum ToolInfo::Option;
    static const std::vector<ToolInfo> table{
        {"wall", Phrase("Tools", "Wall"),
         Phrase("Tools", "Drag along the grid lines to draw walls. The right button erases."),
         Phrase("Undo", "Draw Walls"), Qt::Key_W, createWallTool},
        {"block", Phrase("Tools", "Block"), Phrase("Tools", "Drag to fill cells with blocks. The right button erases."),
         Phrase("Undo", "Draw Blocks"), Qt::Key_B, [] { return createBrushTool(Material::Block); }},
        {"terrain", Phrase("Tools", "Terrain"),
         Phrase("Tools", "Drag to make cells dearer to enter. The right button erases."),
         Phrase("Undo", "Paint Terrain"), Qt::Key_T, [] { return createBrushTool(Material::Terrain); }, UsesWeight},
        {"eraser", Phrase("Tools", "Eraser"), Phrase("Tools", "Drag to clear cells and the walls around them."),
         Phrase("Undo", "Erase"), Qt::Key_E, [] { return createBrushTool(Material::Nothing); }},
        {"start", Phrase("Tools", "Start"), Phrase("Tools", "Click or drag to move the start."),
         Phrase("Undo", "Move Start"), Qt::Key_S, createStartTool},
        {"goal", Phrase("Tools", "Goals"),
         Phrase("Tools", "Click to add a goal, or drag one to move it. The right button removes."),
         Phrase("Undo", "Change Goals"), Qt::Key_G, createGoalTool},
        {"pan",
         Phrase("Tools", "Pan and Inspect"),
         Phrase("Tools", "Drag to move the view, or click a cell to jump to the step that examined it."),
         {},
         Qt::Key_H,
         nullptr},
    };
    return table;
}

} // namespace mazewright
