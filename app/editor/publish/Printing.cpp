#include "editor/publish/Printing.h"

#include "editor/widgets/ProgressDialog.h"
#include "render/Page.h"
#include "render/Paper.h"

#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>

namespace mazewright {

namespace {

Phrase printFailure()
{
    return Phrase("Export", "The maze could not be printed.");
}

/// `paint` fills a page of that many points.
void printPage(bool isWide, std::optional<QSizeF> paper, const QString& title, QWidget* parent,
               const std::function<Status(QPainter&, QSizeF, Progress&)>& paint)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(title);
    printer->setFullPage(true);
    if (paper)
        printer->setPageSize(QPageSize(*paper, QPageSize::Point));
    printer->setPageOrientation(isWide ? QPageLayout::Landscape : QPageLayout::Portrait);
    if (QPrintDialog(printer.get(), parent).exec() != QDialog::Accepted)
        return;
    awaitWork(parent, Phrase("Export", "Exporting…"), printFailure(), [paint, printer](Progress& progress) -> Status {
        const Error failed{Phrase("Export", "The printer did not take the page.")};
        QPainter painter;
        if (!painter.begin(printer.get()))
            return failed;
        const double dotsPerPoint = printer->resolution() / pointsPerInch;
        painter.scale(dotsPerPoint, dotsPerPoint);
        const Status painted = paint(painter, printer->pageLayout().fullRectPoints().size(), progress);
        return painter.end() ? painted : failed;
    });
}

} // namespace

void print(MazeExport maze, const QString& title, QWidget* parent)
{
    maze.options.formatId = pdfFormat().id;
    if (const Phrase problem = maze.problem(); !problem.isEmpty()) {
        showError(parent, printFailure(), {problem});
        return;
    }
    const Point extent = maze.project.maze.size().extent();
    printPage(extent.x > 1.1 * extent.y, maze.plainPicture().paper, title, parent,
              [maze](QPainter& painter, QSizeF page, Progress& progress) -> Status {
                  const Result<PictureOptions> picture = maze.picture(progress);
                  if (!picture)
                      return picture.error();
                  const Worksheet sheet(maze.project.maze, *picture, page, false);
                  if (const Status fits = sheet.checkFit(); !fits)
                      return fits;
                  sheet.paint(painter, progress);
                  return {};
              });
}

void print(const ShownComparison& comparison, const QString& title, QWidget* parent)
{
    const auto image = awaitWork(parent, Phrase("Export", "Exporting…"), printFailure(),
                                 [comparison](Progress& progress) { return comparison.render(progress); });
    if (!image)
        return;
    printPage(image->width() > image->height(), {}, title, parent, [image](QPainter& painter, QSizeF page, Progress&) {
        constexpr QSizeF margins(pointsPerInch, pointsPerInch);
        QRectF box({}, QSizeF(image->size()).scaled(page - margins, Qt::KeepAspectRatio));
        box.moveCenter(QRectF({}, page).center());
        painter.drawImage(box, *image);
        return Status();
    });
}

} // namespace mazewright
