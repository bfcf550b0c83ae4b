// The actions that change how things look, and the preferences among them that are remembered.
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

/// Applies the remembered theme and language. `language`, if given, holds for this run alone.
void applyPreferences(const QString& language = {});

/// `currentCanvas` gives the one that the zoom actions apply to.
void addViewingActions(Workspace& workspace, const std::function<Canvas&()>& currentCanvas);

} // namespace mazewright
