#include "editor/publish/ExportController.h"

#include "editor/document/FileDialogs.h"
#include "editor/publish/ExportDialog.h"
#include "editor/publish/Printing.h"
#include "editor/widgets/ProgressDialog.h"
#include "formats/Files.h"
#include "publish/ComparisonFile.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace mazewright {

namespace {

template <class Work>
auto awaitExport(QWidget* parent, Work work)
{
    return awaitWork(parent, Phrase("Export", "Exporting…"), Phrase("Export", "The maze could not be exported."),
                     std::move(work));
}

Format tableFormat()
{
    return {"csv", Phrase("Formats", "CSV table"), Format::Data, {"csv"}};
}

std::vector<Format> comparisonFormats()
{
    return {pngFormat(), jpegFormat(), gifFormat(), tableFormat()};
}

} // namespace

template <class Use>
void ExportController::withContent(const ContentSource& source, Use use)
{
    m_document.interrupt();
    if (const std::optional<PageContent> content = source())
        std::visit(use, *content);
}

ExportController::ExportController(Document& document, StatusReporter& status, ContentSource shown,
                                   ContentSource compared, QWidget* dialogParent)
    : m_document(document),
      m_status(status),
      m_shown(std::move(shown)),
      m_compared(std::move(compared)),
      m_dialogParent(dialogParent)
{
    m_actions.exportShown =
        createAction(this, {"file.export", Phrase("File", "&Export…"), "export", Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                     [this] { withContent(m_shown, [this](const auto& content) { this->exportContent(content); }); });
    m_actions.print = createAction(this, {"file.print", Phrase("File", "&Print…"), {}, QKeySequence::Print}, [this] {
        withContent(m_shown,
                    [this](const auto& content) { print(asShown(content), m_document.displayName(), m_dialogParent); });
    });
    m_actions.copyPicture = createAction(
        this, {"edit.copyPicture", Phrase("Edit", "Copy as Picture"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        [this] { withContent(m_shown, [this](const auto& content) { this->copy(asShown(content)); }); });

    const auto addComparison = [this](std::string_view name, const Phrase& text, const std::vector<Format>& formats) {
        m_actions.comparison << createAction(this, {name, text}, [this, formats] {
            if (const std::optional<PageContent> content = m_compared())
                exportComparisonAs(std::get<ShownComparison>(*content), formats);
        });
    };
    addComparison("compare.picture", Phrase("Compare", "Export Comparison as P&icture…"), comparisonFormats());
    addComparison("compare.gif", Phrase("Compare", "Export Comparison as GIF…"), {gifFormat()});
    addComparison("compare.csv", Phrase("Compare", "Export Comparison as &CSV…"), {tableFormat()});
}

MazeExport ExportController::styled(MazeExport maze) const
{
    maze.options = m_options;
    if (!objectionTo(m_options.format(), maze.project.maze.size()).isEmpty())
        maze.options.formatId = ExportOptions().formatId;
    // A solution is never given away unasked, so that choice is not remembered.
    maze.options.shown = m_options.format().kind == Format::Animation ? Shown::Solution : Shown::MazeAlone;
    if (const Size size = maze.project.maze.size(); size != m_chosenFor) {
        maze.options.cellSize = m_options.cellMm > 0 ? cellSizeFor(m_options.cellMm, size, m_options.format())
                                                     : PictureLayout::usualCellSize(size, m_options.format().limits);
    }
    return maze;
}

MazeExport ExportController::asShown(MazeExport maze) const
{
    maze = styled(std::move(maze));
    maze.options.formatId = "png";
    maze.options.shown = maze.search.run ? Shown::Timeline : Shown::MazeAlone;
    return maze;
}

void ExportController::exportContent(const MazeExport& maze)
{
    // Backing out of the file dialog leads back to the choices that were made.
    for (MazeExport chosen = styled(maze);;) {
        ExportDialog dialog(chosen, m_dialogParent);
        const int destination = dialog.exec();
        if (destination == QDialog::Rejected)
            return;
        chosen = dialog.chosen();
        m_options = chosen.options;
        m_chosenFor = chosen.project.maze.size();
        m_document.editSettings([&](Settings& settings) {
            settings.look = chosen.project.settings.look;
            settings.heading = chosen.project.settings.heading;
        });
        if (destination == ExportDialog::ToClipboard)
            copy(chosen);
        else if (destination == ExportDialog::ToPrinter)
            print(chosen, m_document.displayName(), m_dialogParent);
        else if (!writeMaze(chosen))
            continue;
        return;
    }
}

void ExportController::exportContent(const ShownComparison& comparison)
{
    exportComparisonAs(comparison, comparisonFormats());
}

void ExportController::exportComparisonAs(const ShownComparison& comparison, std::span<const Format> formats)
{
    exportTo(formats, suggestedPath(m_document, formats.front().endings.front()),
             [comparison](const QString& path, Progress& progress) {
                 return exportComparison(path, {&comparison.comparison, 1}, comparison.look, progress);
             });
}

bool ExportController::writeMaze(const MazeExport& maze)
{
    // The ending that is typed decides, among the formats that show or hold as much as the chosen one.
    const Format& chosen = maze.options.format();
    std::vector<Format> offered{chosen};
    std::ranges::copy_if(formats(), std::back_inserter(offered), [&](const Format& format) {
        return format.write && format.id != chosen.id && format.kind == chosen.kind &&
               losses(maze.project.maze, format.holds).empty() &&
               objectionTo(format, maze.project.maze.size()).isEmpty();
    });
    return exportTo(offered, suggestedPath(m_document, chosen.endings.front()),
                    [maze, offered](const QString& path, Progress& progress) {
                        MazeExport typed = maze;
                        typed.options.formatId = formatWithEnding(offered, path)->id;
                        return typed.write(path, progress);
                    });
}

void ExportController::copy(const MazeExport& maze)
{
    copyImage([maze](Progress& progress) {
        const Result<PictureOptions> picture = maze.picture(progress);
        return picture ? renderPicture(maze.project.maze, *picture, progress) : picture.error();
    });
}

void ExportController::copy(const ShownComparison& comparison)
{
    copyImage([comparison](Progress& progress) { return comparison.render(progress); });
}

void ExportController::copyImage(const std::function<Result<QImage>(Progress&)>& render)
{
    const std::optional<QImage> image = awaitExport(m_dialogParent, render);
    if (!image)
        return;
    QGuiApplication::clipboard()->setImage(*image);
    m_status.inform(Phrase("Export", "The picture is on the clipboard."));
}

bool ExportController::exportTo(std::span<const Format> formats, const QString& suggestion,
                                const std::function<Status(const QString&, Progress&)>& write)
{
    const QString path = askPathToWrite(m_dialogParent, Phrase("Export", "Export"), formats, suggestion);
    if (path.isEmpty())
        return false;
    if (awaitExport(m_dialogParent, [path, write](Progress& progress) { return write(path, progress); }))
        m_status.inform(Phrase("Export", "Exported “%1”.").arg(QFileInfo(path).fileName().toStdString()));
    return true;
}

} // namespace mazewright
