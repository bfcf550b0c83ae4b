// Export, copy as a picture, and print. The choices are remembered for as long as the window is open.
#pragma once

#include "editor/shell/FileController.h"
#include "publish/MazeExport.h"

namespace mazewright {

class ComparePage;
class EditPage;

/// Asks for a path and runs `write(path, progress)` on a worker, then tells the user how it went.
void exportTo(Workspace& workspace, std::span<const Format> formats, const QString& suggestion,
              const std::function<Status(const QString&, Progress&)>& write);

class ExportController
{
public:
    ExportController(Workspace& workspace, const FileController& filing, EditPage& page, ComparePage& comparePage);

private:
    MazeExport currentOrder();
    /// With the last look, as a still picture of what the canvas shows.
    MazeExport quickOrder();
    void ask();
    void copy(const MazeExport& order);
    void print(const MazeExport& order);
    void writeFile(const MazeExport& order);
    void copyImage(const std::function<Result<QImage>(Progress&)>& render);
    void printComparison();
    /// `paint` fills the page that it is given, on a worker.
    void printPage(bool isWide, const std::function<Status(QPainter&, const QRectF&, Progress&)>& paint);

    Workspace& m_workspace;
    const FileController& m_filing;
    EditPage& m_page;
    ComparePage& m_comparePage;
    ExportOptions m_options;
    Size m_chosenFor{0, 0, 0};
};

} // namespace mazewright
