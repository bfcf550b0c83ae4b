#include "editor/compare/CompareExport.h"

#include "editor/control/Exporting.h"
#include "formats/ComparisonFile.h"

namespace mazewright {
namespace {

void exportRace(Workspace& workspace, const Filing& filing, Race& race, const CompareBar& bar,
                const std::vector<Format>& formats)
{
    if (const std::optional<ShownComparison> shown = shownComparison(workspace, filing, race, bar)) {
        exportTo(workspace, formats, filing.suggestedPath(formats.front().endings.front()),
                 [shown](const QString& path, Progress& progress) {
                     return exportComparison(path, {&shown->comparison, 1}, shown->look, progress);
                 });
    }
}

} // namespace

std::optional<ShownComparison> shownComparison(Workspace& workspace, const Filing& filing, Race& race,
                                               const CompareBar& bar)
{
    workspace.setPage(PageId::Compare);
    race.timeline().pause();
    if (!race.awaitResults())
        return std::nullopt;
    ComparisonLook look{.difference = bar.difference()};
    if (race.timeline().position() < race.timeline().length())
        look.tick = race.timeline().position();
    const Document::Origin& origin = workspace.document().origin();
    look.showsName = !origin.path.isEmpty() || !origin.title.isEmpty();
    return ShownComparison{{filing.displayName(), workspace.maze(), race.contestants()}, look};
}

void addCompareExportActions(Workspace& workspace, const Filing& filing, Race& race, const CompareBar& bar)
{
    const auto add = [&](std::string_view id, const Phrase& text, const std::vector<Format>& formats) {
        workspace.actions().add({id, text}, [&, formats] { exportRace(workspace, filing, race, bar, formats); });
    };
    const Format table{"csv", Phrase("Formats", "CSV table"), Format::Data, {"csv"}};
    // The general Export leads to the first, so that one offers them all.
    add("compare.picture", Phrase("Compare", "Export Comparison as P&icture…"),
        {pngFormat(), jpegFormat(), gifFormat(), table});
    add("compare.gif", Phrase("Compare", "Export Comparison as GIF…"), {gifFormat()});
    add("compare.csv", Phrase("Compare", "Export Comparison as &CSV…"), {table});
}

} // namespace mazewright
