// The table of tools, which the tool strip, the menu and the hint line read.
#pragma once

#include "editor/tools/Tool.h"
#include "maze/Drawing.h"

namespace mazewright {

struct ToolInfo
{
    enum Option : unsigned { UsesWeight = 1 };

    std::string_view id; ///< Also the name of its icon.
    Phrase name;
    Phrase hint;
    Phrase undoText;
    Qt::Key key;
    /// Null for the tool that pans, which the canvas does itself.
    std::unique_ptr<Tool> (*create)();
    unsigned options = 0;
};

std::span<const ToolInfo> tools();

// Each has a file of its own.
std::unique_ptr<Tool> createWallTool();
std::unique_ptr<Tool> createBrushTool(Material material);
std::unique_ptr<Tool> createStartTool();
std::unique_ptr<Tool> createGoalTool();

} // namespace mazewright
