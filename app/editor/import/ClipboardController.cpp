#include "editor/import/ClipboardController.h"

#include "editor/import/ImportDialog.h"
#include "editor/widgets/ProgressDialog.h"
#include "formats/Formats.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace mazewright {
namespace {

constexpr QLatin1StringView ownMimeType("application/x-mazewright");

} // namespace

ClipboardController::ClipboardController(const Document& document, const ViewState& view, const Selection& selection,
                                         StatusReporter& status, QWidget* dialogParent)
    : m_document(document), m_view(view), m_selection(selection), m_status(status), m_dialogParent(dialogParent)
{
    m_actions.cut = createAction(this, {"edit.cut", Phrase("Edit", "Cu&t"), {}, QKeySequence::Cut}, [this] {
        if (copy())
            emit selectionCut();
    });
    m_actions.copy =
        createAction(this, {"edit.copy", Phrase("Edit", "&Copy"), {}, QKeySequence::Copy}, [this] { copy(); });
    m_actions.paste =
        createAction(this, {"edit.paste", Phrase("Edit", "&Paste"), {}, QKeySequence::Paste}, [this] { paste(); });
    m_actions.cut->setEnabled(false);
    connect(&selection, &Selection::changed, this, [this] { m_actions.cut->setEnabled(!m_selection.isEmpty()); });
}

bool ClipboardController::copy()
{
    const Area area = m_selection.area().isEmpty() ? m_document.maze().size().area() : m_selection.area();
    const auto copied =
        awaitWork(m_dialogParent, Phrase("Edit", "Copying…"), Phrase("Edit", "Nothing was copied."),
                  [maze = m_document.maze(), area,
                   level = m_view.level()](Progress& progress) -> Result<std::pair<QByteArray, QByteArray>> {
                      constexpr int mostCellsAsText = 1 << 20;
                      const Clip clip(maze, area, level);
                      const Result<QByteArray> whole = nativeFormat().write({{clip.asMaze()}, {}, progress});
                      if (!whole)
                          return whole.error();
                      return std::pair(*whole, area.cellCount() <= mostCellsAsText && maze.size().isSquare()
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

void ClipboardController::paste()
{

    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const bool isOurs = data && data->hasFormat(ownMimeType);
    if (const QString path = data ? data->urls().value(0).toLocalFile() : QString(); !path.isEmpty()) {
        emit filePasted(path);
        return;
    }
    if (!data || (!isOurs && !data->hasImage() && data->text().isEmpty())) {
        m_status.warn(Phrase("Edit", "The clipboard holds no maze."));
        return;
    }
    std::optional<Import> pasted =
        importWithReview(m_dialogParent, isOurs ? bytesSource(data->data(ownMimeType)) : mimeSource(*data));
    if (!pasted)
        return;

    const Clip clip(pasted->project.maze);
    if (isOurs)
        pasted->project.maze = clip.flat();
    // Another program's maze is a clip only if there is something here to add it to, and room for it.
    const Size size = m_document.maze().size();
    const Size other = pasted->project.maze.size();
    const bool fits =
        other.width <= size.width && other.height <= size.height && other.levels == 1 && !pasted->original;
    const bool isBlank = m_document.maze() == Maze::field(size) && m_selection.area().isEmpty();
    if (other.tiling != size.tiling || (isOurs ? !fits && isBlank : !fits || isBlank))
        emit mazePasted(*pasted);
    else
        emit clipPasted(clip);
}

} // namespace mazewright
