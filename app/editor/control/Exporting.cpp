#include "editor/control/Exporting.h"

#include "editor/EditPage.h"
#include "editor/dialogs/ExportDialog.h"
#include "editor/dialogs/FileDialogs.h"
#include "editor/support/Waiting.h"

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

Exporting::Exporting(Workspace& workspace, const Filing& filing, EditPage& page)
    : m_workspace(workspace), m_filing(filing), m_page(page)
{
    Actions& actions = workspace.actions();
    actions.add({"file.export", Phrase("File", "&Export…"), "export", Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this] {
        if (m_workspace.page() == PageId::Compare)
            m_workspace.actions()["compare.picture"]->trigger();
        else
            ask();
    });
    actions.add({"file.print", Phrase("File", "&Print…"), {}, QKeySequence::Print}, [this] { print(quickOrder()); });
    actions.add({"edit.copyPicture", Phrase("Edit", "Copy as Picture"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                [this] { copy(quickOrder()); });
}

ExportOrder Exporting::currentOrder()
{
    emit m_workspace.interrupted();
    ExportOrder order{m_workspace.document().project(), m_page.canvas().frame(), m_page.growing().plan(), m_choices};
    const Size size = order.project.maze.size();
    if (size != m_chosenFor)
        order.choices.cellSize = PictureLayout::usualCellSize(size, order.choices.format().limits);
    return order;
}

ExportOrder Exporting::quickOrder()
{
    ExportOrder order = currentOrder();
    order.choices.formatId = "png";
    order.choices.shown = order.timelineFrame.run ? Shown::Timeline : Shown::MazeAlone;
    return order;
}

void Exporting::ask()
{
    ExportDialog dialog(currentOrder(), m_workspace.window());
    const int destination = dialog.exec();
    if (destination == QDialog::Rejected)
        return;
    const ExportOrder& order = dialog.order();
    m_choices = order.choices;
    m_chosenFor = order.project.maze.size();
    if (destination == ExportDialog::ToClipboard)
        copy(order);
    else if (destination == ExportDialog::ToPrinter)
        print(order);
    else
        exportTo(m_workspace, {&order.choices.format(), 1},
                 m_filing.suggestedPath(order.choices.format().endings.front()),
                 [order](const QString& path, Progress& progress) { return order.write(path, progress); });
}

void Exporting::copy(const ExportOrder& order)
{
    const std::optional<QImage> image = awaitExport(m_workspace, [order](Progress& progress) {
        const Result<PictureOptions> picture = order.picture(progress);
        return picture ? renderPicture(order.project.maze, *picture, progress) : picture.error();
    });
    if (!image)
        return;
    QGuiApplication::clipboard()->setImage(*image);
    m_workspace.tell(Phrase("Export", "The picture is on the clipboard."));
}

void Exporting::print(const ExportOrder& order)
{
    const PictureLayout layout(order.project.maze.size(), order.choices.cellSize);
    if (const Status allowed = layout.checkLimits(vectorLimits); !allowed) {
        showError(m_workspace.window(), Phrase("Export", "The maze could not be printed."), allowed.error());
        return;
    }
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(m_filing.displayName());
    printer->setPageOrientation(layout.pixels().width() > layout.pixels().height() ? QPageLayout::Landscape
                                                                                   : QPageLayout::Portrait);
    if (QPrintDialog(printer.get(), m_workspace.window()).exec() != QDialog::Accepted)
        return;
    awaitExport(m_workspace, [order, printer](Progress& progress) -> Status {
        const Result<PictureOptions> picture = order.picture(progress);
        if (!picture)
            return picture.error();
        QPainter painter;
        if (painter.begin(printer.get()))
            paintPicture(painter, QRectF(0, 0, printer->width(), printer->height()), order.project.maze, *picture,
                         progress);
        return painter.isActive() && painter.end() ? Status()
                                                   : Error{Phrase("Export", "The maze could not be printed.")};
    });
}

} // namespace mazewright
