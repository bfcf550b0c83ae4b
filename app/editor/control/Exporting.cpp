#include "editor/control/Exporting.h"

#include "editor/canvas/Canvas.h"
#include "editor/dialogs/FileDialogs.h"
#include "editor/support/Waiting.h"

#include <QFileInfo>

namespace mazewright {

Exporting::Exporting(Workspace& workspace, const Filing& filing, const Canvas& canvas)
    : m_workspace(workspace), m_filing(filing), m_canvas(canvas)
{
    workspace.actions().add({"file.export", Phrase("File", "&Export…"), "export", Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                            [this] {
                                if (m_workspace.page() == PageId::Compare)
                                    m_workspace.actions()["compare.picture"]->trigger();
                                else
                                    ask();
                            });
}

void Exporting::ask()
{
    emit m_workspace.interrupted();
    ExportOrder order = m_choices;
    order.project = m_workspace.document().project();
    order.timelineFrame = m_canvas.frame();
    const Size size = order.project.maze.size();
    if (size != m_chosenFor)
        order.picture.cellSize = PictureLayout::usualCellSize(size);

    ExportDialog dialog(order, m_workspace.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    order = dialog.order();
    m_chosenFor = size;
    m_choices = order;
    m_choices.project = {};
    m_choices.timelineFrame = {};

    const Format& format = order.format();
    const QString path = askPathToWrite(m_workspace.window(), Phrase("Export", "Export"), format,
                                        m_filing.suggestedPath(format.endings.front()));
    if (path.isEmpty())
        return;
    awaitExport(m_workspace, path, [order, path](Progress& progress) -> Status {
        const Result<PictureOptions> picture = order.resolvedPicture(progress);
        if (!picture)
            return picture.error();
        return exportFile(path, order.format(), {order.project, *picture, progress});
    });
}

void awaitExport(Workspace& workspace, const QString& path, const std::function<Status(Progress&)>& write)
{
    if (awaitWork(workspace.window(), Phrase("Export", "Exporting…"),
                  Phrase("Export", "The maze could not be exported."), write))
        workspace.tell(Phrase("Export", "Exported “%1”.").arg(QFileInfo(path).fileName().toStdString()));
}

} // namespace mazewright
