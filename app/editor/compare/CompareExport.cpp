#include "editor/compare/CompareExport.h"

#include "editor/control/Exporting.h"
#include "formats/ComparisonPicture.h"

namespace mazewright {
namespace {

void exportRace(Workspace& workspace, const Filing& filing, Race& race, const Format& format)
{
    workspace.setPage(PageId::Compare);
    race.timeline().pause();
    if (!race.awaitResults())
        return;
    ComparisonLook look;
    if (race.timeline().position() < race.timeline().length())
        look.tick = race.timeline().position();
    const Comparison comparison{filing.displayName(), workspace.maze(), race.contestants()};
    exportTo(workspace, filing, format, [=](const QString& path, Progress& progress) {
        return exportComparison(path, {&comparison, 1}, look, progress);
    });
}

} // namespace

void addCompareExportActions(Workspace& workspace, const Filing& filing, Race& race)
{
    const auto add = [&](std::string_view id, const Phrase& text, const Format& format) {
        workspace.actions().add({id, text},
                                [&workspace, &filing, &race, format] { exportRace(workspace, filing, race, format); });
    };
    add("compare.picture", Phrase("Compare", "Export Comparison as &Picture…"), pngFormat());
    add("compare.gif", Phrase("Compare", "Export Comparison as Animation…"), gifFormat());
    add("compare.csv", Phrase("Compare", "Export Comparison as &CSV…"),
        {"csv", Phrase("Formats", "CSV table"), Format::Data, {"csv"}});
}

} // namespace mazewright
