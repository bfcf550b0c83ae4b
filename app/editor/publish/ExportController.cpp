#include "editor/publish/ExportController.h"

#include "editor/document/FileDialogs.h"
#include "editor/publish/ExportDialog.h"
#include "editor/shell/EditPage.h"
#include "editor/widgets/ProgressDialog.h"

#include "editor/compare/ComparePage.h"
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPrintDialog>
#include <QPrinter>

namespace mazewright {
namespace {

template <class Work>
auto awaitExport(Workspace& workspace, Work work)
{
    return awaitWork(workspace.window(), Phrase("Export", "Exporting…"),
                     Phrase("Export", "The maze could not be exported."), std::move(work));
}

} // namespace

void exportTo(Workspace& workspace, std::span<const Format> formats, const QString& suggestion,
              const std::function<Status(const QString&, Progress&)>& write)
{
    const QString path = askPathToWrite(workspace.window(), Phrase("Export", "Export"), formats, suggestion);
    if (!path.isEmpty() && awaitExport(workspace, [path, write](Progress& progress) { return write(path, progress); }))
        workspace.tell(Phrase("Export", "Exported “%1”.").arg(QFileInfo(path).fileName().toStdString()));
}

ExportController::ExportController(Workspace& workspace, const FileController& filing, EditPage& page,
                                   ComparePage& comparePage)
    : m_workspace(workspace), m_filing(filing), m_page(page), m_comparePage(comparePage)
{
    Actions& actions = workspace.actions();
    actions.add({"file.export", Phrase("File", "&Export…"), "export", Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this] {
        if (m_workspace.page() == PageId::Compare)
            m_workspace.actions()["compare.picture"]->trigger();
        else
            ask();
    });
    actions.add({"file.print", Phrase("File", "&Print…"), {}, QKeySequence::Print},
                [this] { m_workspace.page() == PageId::Compare ? printComparison() : print(quickOrder()); });
    actions.add({"edit.copyPicture", Phrase("Edit", "Copy as Picture"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [this] {
        if (m_workspace.page() != PageId::Compare)
            copy(quickOrder());
        else if (const std::optional<ShownComparison> shown = m_comparePage.shown())
            copyImage([shown](Progress& progress) { return shown->render(progress); });
    });
}

MazeExport ExportController::currentOrder()
{
    emit m_workspace.interrupted();
    MazeExport order{m_workspace.document().project(), m_page.canvas().frame(), m_page.growing().plan(), m_options};
    if (m_workspace.page() != PageId::Edit)
        order.search = {};
    // A solution is never given away unasked, so only the look is remembered.
    order.options.shown = order.options.format().kind == Format::Animation ? Shown::Solution : Shown::MazeAlone;
    const Size size = order.project.maze.size();
    if (size != m_chosenFor)
        order.options.cellSize = PictureLayout::usualCellSize(size, order.options.format().limits);
    return order;
}

MazeExport ExportController::quickOrder()
{
    MazeExport order = currentOrder();
    order.options.formatId = "png";
    order.options.shown = order.search.run ? Shown::Timeline : Shown::MazeAlone;
    return order;
}

void ExportController::ask()
{
    ExportDialog dialog(currentOrder(), m_workspace.window());
    const int destination = dialog.exec();
    if (destination == QDialog::Rejected)
        return;
    const MazeExport& order = dialog.order();
    m_options = order.options;
    m_chosenFor = order.project.maze.size();
    if (destination == ExportDialog::ToClipboard)
        copy(order);
    else if (destination == ExportDialog::ToPrinter)
        print(order);
    else
        writeFile(order);
}

void ExportController::writeFile(const MazeExport& order)
{
    // The ending that is typed decides, among the formats that show or hold as much as the chosen one.
    const Format& chosen = order.options.format();
    std::vector<Format> offered{chosen};
    std::ranges::copy_if(formats(), std::back_inserter(offered), [&](const Format& format) {
        return format.write && format.id != chosen.id && format.kind == chosen.kind &&
               losses(order.project.maze, format.holds).empty();
    });
    exportTo(m_workspace, offered, m_filing.suggestedPath(chosen.endings.front()),
             [order, offered](const QString& path, Progress& progress) {
                 MazeExport typed = order;
                 typed.options.formatId = formatWithEnding(offered, path)->id;
                 return typed.write(path, progress);
             });
}

void ExportController::copy(const MazeExport& order)
{
    copyImage([order](Progress& progress) {
        const Result<PictureOptions> picture = order.picture(progress);
        return picture ? renderPicture(order.project.maze, *picture, progress) : picture.error();
    });
}

void ExportController::copyImage(const std::function<Result<QImage>(Progress&)>& render)
{
    const std::optional<QImage> image = awaitExport(m_workspace, render);
    if (!image)
        return;
    QGuiApplication::clipboard()->setImage(*image);
    m_workspace.tell(Phrase("Export", "The picture is on the clipboard."));
}

void ExportController::print(const MazeExport& order)
{
    const PictureLayout layout(order.project.maze.size(), order.options.cellSize);
    if (const Status allowed = layout.checkLimits(vectorLimits); !allowed) {
        showError(m_workspace.window(), Phrase("Export", "The maze could not be printed."), allowed.error());
        return;
    }
    printPage(layout.pixels().width() > layout.pixels().height(),
              [order](QPainter& painter, const QRectF& page, Progress& progress) -> Status {
                  const Result<PictureOptions> picture = order.picture(progress);
                  if (!picture)
                      return picture.error();
                  paintPicture(painter, page, order.project.maze, *picture, progress);
                  return {};
              });
}

void ExportController::printComparison()
{
    std::optional<ShownComparison> shown = m_comparePage.shown();
    const auto image = shown ? awaitExport(m_workspace, [shown](Progress& progress) { return shown->render(progress); })
                             : std::nullopt;
    if (!image)
        return;
    printPage(image->width() > image->height(), [image](QPainter& painter, const QRectF& page, Progress&) {
        QRectF box({}, QSizeF(image->size()).scaled(page.size(), Qt::KeepAspectRatio));
        box.moveCenter(page.center());
        painter.drawImage(box, *image);
        return Status();
    });
}

void ExportController::printPage(bool isWide, const std::function<Status(QPainter&, const QRectF&, Progress&)>& paint)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(m_filing.displayName());
    printer->setPageOrientation(isWide ? QPageLayout::Landscape : QPageLayout::Portrait);
    if (QPrintDialog(printer.get(), m_workspace.window()).exec() != QDialog::Accepted)
        return;
    awaitExport(m_workspace, [paint, printer](Progress& progress) -> Status {
        const Error failed{Phrase("Export", "The maze could not be printed.")};
        QPainter painter;
        if (!painter.begin(printer.get()))
            return failed;
        const Status painted = paint(painter, QRectF(0, 0, printer->width(), printer->height()), progress);
        return painter.end() ? painted : failed;
    });
}

} // namespace mazewright
