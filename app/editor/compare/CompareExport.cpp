#include "editor/compare/CompareExport.h"

#include "editor/control/Exporting.h"
#include "formats/ComparisonFile.h"

namespace mazewright {
namespace {

void exportRace(Workspace& workspace, const Filing& filing, Race& race, const CompareBar& bar,
                const std::vector<Format>& formats)
{
    workspace.setPage(PageId::Compare);
    race.timeline().pause();
    if (!race.awaitResults())
        return;
    ComparisonLook look{.difference = bar.difference()};
    if (race.timeline().position() < race.timeline().length())
        look.tick = race.timeline().position();
    const Document::Origin& origin = workspace.document().origin();
    look.showsName = !origin.path.isEmpty() || !origin.title.isEmpty();
    const Comparison comparison{filing.displayName(), workspace.maze(), race.contestants()};
    exportTo(workspace, formats, filing.suggestedPath(formats.front().endings.front()),
             [=](const QString& path, Progress& progress) {
                 return exportComparison(path, {&comparison, 1}, look, progress);
             });
}

} // namespace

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
