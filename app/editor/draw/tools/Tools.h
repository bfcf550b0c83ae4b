// The table of tools, which the tool strip, the menu and the hint line read.
#pragma once

#include "editor/draw/tools/Tool.h"

namespace mazewright {

struct ToolInfo
{
    enum Option : unsigned {
        UsesWeight = 1,
        UsesMirror = 2,
        UsesLines = 4,
        UsesAreas = 8,
        UsesPieces = 16,
        UsesSelection = 32,
        BeginsOnMarkers = 64,
        NeedsSquares = 128
    };

    std::string_view id; ///< Also the name of its icon.
    Phrase name;
    Phrase hint;
    Phrase undoText;
    Qt::Key key;
    /// Null for the tool that pans, which the canvas does itself.
    std::unique_ptr<Tool> (*create)();
    unsigned options = 0;
    DragMode usualMode = DragMode::Freehand;

    bool offers(DragMode mode) const { return options & (mode <= DragMode::Frame ? UsesLines : UsesAreas); }
};

std::span<const ToolInfo> tools();

/// Shows the drawn solution, whatever the tool.
void addDrawnSolutionOverlay(Canvas& canvas);

// Each has a file of its own, or shares one with its kin.
std::unique_ptr<Tool> createWallTool();
std::unique_ptr<Tool> createBrushTool(Material material);
std::unique_ptr<Tool> createDoorTool();
std::unique_ptr<Tool> createCrossingTool();
std::unique_ptr<Tool> createPieceTool();
std::unique_ptr<Tool> createSolutionTool();
std::unique_ptr<Tool> createSelectTool();
std::unique_ptr<Tool> createStartTool();
std::unique_ptr<Tool> createGoalTool();

} // namespace mazewright
