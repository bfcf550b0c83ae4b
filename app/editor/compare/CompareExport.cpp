#include "editor/compare/CompareExport.h"

#include "editor/publish/ExportController.h"
#include "publish/ComparisonFile.h"

namespace mazewright {
namespace {

void exportRace(Workspace& workspace, const FileController& filing, CompareController& comparison,
                const CompareBar& bar, const std::vector<Format>& formats)
{
    if (const std::optional<ShownComparison> shown = shownComparison(workspace, filing, comparison, bar)) {
        exportTo(workspace, formats, filing.suggestedPath(formats.front().endings.front()),
                 [shown](const QString& path, Progress& progress) {
                     return exportComparison(path, {&shown->comparison, 1}, shown->look, progress);
                 });
    }
}

} // namespace

std::optional<ShownComparison> shownComparison(Workspace& workspace, const FileController& filing,
                                               CompareController& comparison, const CompareBar& bar)
{
    workspace.setPage(PageId::Compare);
    comparison.timeline().pause();
    if (!comparison.awaitResults())
        return std::nullopt;
    ComparisonLook look{.difference = bar.difference()};
    if (comparison.timeline().position() < comparison.timeline().length())
        look.tick = comparison.timeline().position();
    const DocumentFile& file = workspace.document().file();
    look.showsName = !file.path.isEmpty() || !file.title.isEmpty();
    return ShownComparison{{filing.displayName(), workspace.maze(), comparison.entries()}, look};
}

void addCompareExportActions(Workspace& workspace, const FileController& filing, CompareController& comparison,
                             const CompareBar& bar)
{
    const auto add = [&](std::string_view id, const Phrase& text, const std::vector<Format>& formats) {
        workspace.actions().add({id, text}, [&, formats] { exportRace(workspace, filing, comparison, bar, formats); });
    };
    const Format table{"csv", Phrase("Formats", "CSV table"), Format::Data, {"csv"}};
    // The general Export leads to the first, so that one offers them all.
    add("compare.picture", Phrase("Compare", "Export Comparison as P&icture…"),
        {pngFormat(), jpegFormat(), gifFormat(), table});
    add("compare.gif", Phrase("Compare", "Export Comparison as GIF…"), {gifFormat()});
    add("compare.csv", Phrase("Compare", "Export Comparison as &CSV…"), {table});
}

} // namespace mazewright
