#include "editor/import/Clipboard.h"

#include "editor/import/ImportDialog.h"
#include "editor/widgets/ProgressDialog.h"
#include "formats/Formats.h"
#include "maze/editing/Clip.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace mazewright {
namespace {

constexpr QLatin1StringView ownMimeType("application/x-mazewright");

/// The selection, or else the whole level.
bool copy(Workspace& workspace)
{
    const Area area = workspace.selection().isEmpty() ? workspace.maze().size().area() : workspace.selection();
    const auto copied =
        awaitWork(workspace.window(), Phrase("Edit", "Copying…"), Phrase("Edit", "Nothing was copied."),
                  [maze = workspace.maze(), area,
                   level = workspace.level()](Progress& progress) -> Result<std::pair<QByteArray, QByteArray>> {
                      constexpr int mostCellsAsText = 1 << 20;
                      const Clip clip(maze, area, level);
                      const Result<QByteArray> whole = nativeFormat().write({{clip.asMaze()}, {}, progress});
                      if (!whole)
                          return whole.error();
                      return std::pair(*whole, area.cellCount() <= mostCellsAsText
                                                   ? *lineArtFormat().write({{clip.flat()}, {}, progress})
                                                   : QByteArray());
                  });
    if (!copied)
        return false;
    auto* data = new QMimeData;
    data->setData(ownMimeType, copied->first);
    if (!copied->second.isEmpty())
        data->setText(QString::fromLatin1(copied->second));
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

void paste(Workspace& workspace, FileController& filing, SelectionController& selection)
{
    workspace.setPage(PageId::Edit);
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const bool isOurs = data && data->hasFormat(ownMimeType);
    if (const QString path = data ? data->urls().value(0).toLocalFile() : QString(); !path.isEmpty()) {
        filing.open(path);
        return;
    }
    if (!data || (!isOurs && !data->hasImage() && data->text().isEmpty())) {
        workspace.tell(Phrase("Edit", "The clipboard holds no maze."), Workspace::Tone::Warning);
        return;
    }
    std::optional<Import> pasted =
        importWithReview(workspace.window(), isOurs ? bytesSource(data->data(ownMimeType)) : mimeSource(*data));
    if (!pasted)
        return;

    const Clip clip(pasted->project.maze);
    if (isOurs)
        pasted->project.maze = clip.flat();
    // Another program's maze is a clip only if there is something here to add it to, and room for it.
    const Size size = workspace.maze().size();
    const Size piece = pasted->project.maze.size();
    const bool fits =
        piece.width <= size.width && piece.height <= size.height && piece.levels == 1 && !pasted->original;
    const bool isBlank = workspace.maze() == Maze::field(size) && workspace.selection().isEmpty();
    if (isOurs ? !fits && isBlank : !fits || isBlank) {
        filing.adopt(*pasted);
        return;
    }
    workspace.actions()["tool.select"]->trigger();
    selection.paste(clip);
}

} // namespace

void addClipboardActions(Workspace& workspace, FileController& filing, SelectionController& selection)
{
    Actions& actions = workspace.actions();
    actions.add({"edit.copy", Phrase("Edit", "&Copy"), {}, QKeySequence::Copy}, [&] { copy(workspace); });
    actions.add({"edit.paste", Phrase("Edit", "&Paste"), {}, QKeySequence::Paste},
                [&] { paste(workspace, filing, selection); });
    QAction* cut = actions.add({"edit.cut", Phrase("Edit", "Cu&t"), {}, QKeySequence::Cut}, [&] {
        if (copy(workspace))
            selection.erase();
    });
    cut->setEnabled(false);
    QObject::connect(&workspace, &Workspace::selectionChanged, cut,
                     [&workspace, cut] { cut->setEnabled(!workspace.selection().isEmpty()); });
}

} // namespace mazewright
