#include "editor/draw/tools/Tools.h"

namespace mazewright {

std::span<const ToolInfo> tools()
{
    using enum ToolInfo::Option;
    constexpr unsigned brush = UsesMirror | UsesLines | UsesAreas;
    static const std::vector<ToolInfo> table{
        {"wall", Phrase("Tools", "Wall"),
         Phrase("Tools", "Drag along the grid lines to draw walls. The right button erases."),
         Phrase("Undo", "Draw Walls"), Qt::Key_W, createWallTool, UsesMirror | UsesLines},
        {"block", Phrase("Tools", "Block"), Phrase("Tools", "Drag to fill cells with blocks. The right button erases."),
         Phrase("Undo", "Draw Blocks"), Qt::Key_B, [] { return createBrushTool(Material::Block); }, brush},
        {"terrain", Phrase("Tools", "Terrain"),
         Phrase("Tools", "Drag to make cells costlier to enter. The right button erases."),
         Phrase("Undo", "Paint Terrain"), Qt::Key_T, [] { return createBrushTool(Material::Terrain); },
         brush | UsesWeight},
        {"room", Phrase("Tools", "Room"),
         Phrase("Tools", "Drag out a room, which generators leave open. The right button erases."),
         Phrase("Undo", "Draw Rooms"), Qt::Key_R, [] { return createBrushTool(Material::Room); }, brush, DragMode::Box},
        {"mask", Phrase("Tools", "Cut Away"),
         Phrase("Tools", "Drag to cut cells out of the maze's shape. The right button puts them back."),
         Phrase("Undo", "Change Shape"), Qt::Key_C, [] { return createBrushTool(Material::Mask); }, brush},
        {"eraser", Phrase("Tools", "Eraser"), Phrase("Tools", "Drag to clear cells and the walls around them."),
         Phrase("Undo", "Erase"), Qt::Key_E, [] { return createBrushTool(Material::Nothing); }, brush},
        {"door", Phrase("Tools", "Door"), Phrase("Tools", "Click the border to open a door or to close it."),
         Phrase("Undo", "Change Doors"), Qt::Key_D, createDoorTool, UsesMirror},
        {"crossing", Phrase("Tools", "Crossing"),
         Phrase("Tools", "Click a cell to lay a bridge with a tunnel under it, or to take one away."),
         Phrase("Undo", "Change Crossings"), Qt::Key_X, createCrossingTool, NeedsSquares},
        {"stairs", Phrase("Tools", "Stairs"),
         Phrase("Tools",
                "Click to build stairs to the level above, or down from the top one. The right button erases."),
         Phrase("Undo", "Change Stairs"), Qt::Key_U, [] { return createBrushTool(Material::Stairs); }, UsesMirror},
        {"start", Phrase("Tools", "Start"), Phrase("Tools", "Click or drag to move the start."),
         Phrase("Undo", "Move Start"), Qt::Key_S, createStartTool},
        {"goal", Phrase("Tools", "Goals"),
         Phrase("Tools", "Click to place the goal, or Shift-click to add another. The right button removes."),
         Phrase("Undo", "Change Goals"), Qt::Key_G, createGoalTool},
        {"piece", Phrase("Tools", "Pieces"),
         Phrase("Tools", "Click or drag to place fruit, rivals or ghosts. The right button removes."),
         Phrase("Undo", "Place Pieces"), Qt::Key_F, createPieceTool, UsesPieces},
        {"solution", Phrase("Tools", "Draw the Solution"),
         Phrase("Tools", "Drag out the only solution, then press Grow. Start and goal move to its ends. The right "
                         "button erases it."),
         Phrase("Tools", "Draw the Solution"), Qt::Key_L, createSolutionTool, BeginsOnMarkers},
        {"select", Phrase("Tools", "Select"),
         Phrase("Tools",
                "Drag to select. Drag the selection to move it, or right-click it for more. Grow works within it."),
         Phrase("Undo", "Move"), Qt::Key_M, createSelectTool, UsesSelection},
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
