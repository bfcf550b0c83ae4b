#include "editor/publish/Printing.h"

#include "editor/widgets/ProgressDialog.h"

#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>

namespace mazewright {

namespace {

Phrase printFailure()
{
    return Phrase("Export", "The maze could not be printed.");
}

/// `paint` fills the page that it is given.
void printPage(bool isWide, const QString& title, QWidget* parent,
               const std::function<Status(QPainter&, const QRectF&, Progress&)>& paint)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(title);
    printer->setPageOrientation(isWide ? QPageLayout::Landscape : QPageLayout::Portrait);
    if (QPrintDialog(printer.get(), parent).exec() != QDialog::Accepted)
        return;
    awaitWork(parent, Phrase("Export", "Exporting…"), printFailure(), [paint, printer](Progress& progress) -> Status {
        const Error failed{Phrase("Export", "The printer did not take the page.")};
        QPainter painter;
        if (!painter.begin(printer.get()))
            return failed;
        const Status painted = paint(painter, QRectF(0, 0, printer->width(), printer->height()), progress);
        return painter.end() ? painted : failed;
    });
}

} // namespace

void print(const MazeExport& maze, const QString& title, QWidget* parent)
{
    const PictureLayout layout(maze.project.maze.size(), maze.options.cellSize);
    if (const Status allowed = layout.checkLimits(vectorLimits); !allowed) {
        showError(parent, printFailure(), allowed.error());
        return;
    }
    printPage(layout.pixels().width() > layout.pixels().height(), title, parent,
              [maze](QPainter& painter, const QRectF& page, Progress& progress) -> Status {
                  const Result<PictureOptions> picture = maze.picture(progress);
                  if (!picture)
                      return picture.error();
                  paintPicture(painter, page, maze.project.maze, *picture, progress);
                  return {};
              });
}

void print(const ShownComparison& comparison, const QString& title, QWidget* parent)
{
    const auto image = awaitWork(parent, Phrase("Export", "Exporting…"), printFailure(),
                                 [comparison](Progress& progress) { return comparison.render(progress); });
    if (!image)
        return;
    printPage(image->width() > image->height(), title, parent,
              [image](QPainter& painter, const QRectF& page, Progress&) {
                  QRectF box({}, QSizeF(image->size()).scaled(page.size(), Qt::KeepAspectRatio));
                  box.moveCenter(page.center());
                  painter.drawImage(box, *image);
                  return Status();
              });
}

} // namespace mazewright
