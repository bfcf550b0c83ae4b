// The actions that export a race as a picture, a GIF or CSV.
#pragma once

#include "editor/compare/CompareBar.h"
#include "editor/shell/FileController.h"
#include "publish/ComparisonPicture.h"

namespace mazewright {

/// A comparison as the page shows it, ready for a worker.
struct ShownComparison
{
    Comparison comparison;
    ComparisonLook look;

    Result<QImage> render(Progress& progress) const { return renderComparison({&comparison, 1}, look, progress); }
};

/// Waits for the results; nothing if there are none.
std::optional<ShownComparison> shownComparison(Workspace& workspace, const FileController& filing,
                                               CompareController& comparison, const CompareBar& bar);
void addCompareExportActions(Workspace& workspace, const FileController& filing, CompareController& comparison,
                             const CompareBar& bar);

} // namespace mazewright
