// The actions that choose a page, and change how its maze is shown.
#pragma once

#include "editor/canvas/Canvas.h"

namespace mazewright {

struct PageInfo
{
    PageId page;
    std::string_view id;
    Phrase name;
    Qt::Key key;
};
std::span<const PageInfo> pages();

/// `currentCanvas` gives the one that the zoom actions apply to.
void addViewingActions(Workspace& workspace, const std::function<Canvas&()>& currentCanvas);

} // namespace mazewright
