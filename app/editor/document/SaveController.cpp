#include "editor/document/SaveController.h"

#include "editor/document/FileDialogs.h"
#include "editor/document/RecentFiles.h"
#include "editor/widgets/ProgressDialog.h"
#include "formats/Files.h"

#include <QFileInfo>

namespace mazewright {

SaveController::SaveController(Document& document, QWidget* dialogParent)
    : m_document(document), m_dialogParent(dialogParent)
{
    m_actions.save =
        createAction(this, {"file.save", Phrase("File", "&Save"), "save", QKeySequence::Save}, [this] { save(); });
    m_actions.saveAs = createAction(
        this, {"file.saveAs", Phrase("File", "Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { saveAs(); });
}

bool SaveController::confirmDiscard()
{
    m_document.interrupt();
    if (!m_document.isModified())
        return true;
    const int answer =
        ask(m_dialogParent, Phrase("File", "Save the changes to “%1”?").arg(m_document.displayName().toStdString()),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool SaveController::save()
{
    const DocumentFile file = m_document.file();
    if (!file.isNative)
        return saveAs();
    const QString stamp = fileStamp(file.path);
    const auto question = Phrase("File", "Another program has changed “%1”. Overwrite its changes?");
    return (stamp.isEmpty() || stamp == file.stamp || confirmReplacing(m_dialogParent, question, file.path)) &&
           saveTo(file.path);
}

bool SaveController::saveAs()
{
    m_document.interrupt();
    const QString path = askPathToWrite(m_dialogParent, Phrase("File", "Save As"), {&nativeFormat(), 1},
                                        suggestedPath(m_document, "maze"));
    if (path.isEmpty())
        return false;
    const DocumentFile& file = m_document.file();
    if (!file.isNative && !file.path.isEmpty() && QFileInfo(path) == QFileInfo(file.path)) {
        showError(m_dialogParent, Phrase("File", "The maze could not be saved."),
                  inFile({Phrase("File",
                                 "This is the imported file, which is in another format. Please choose another name.")},
                         path));
        return false;
    }
    return saveTo(path);
}

bool SaveController::saveTo(const QString& path)
{
    m_document.interrupt();
    const std::uint64_t state = m_document.history().state();
    const auto written =
        awaitWork(m_dialogParent, Phrase("File", "Saving…"), Phrase("File", "The maze could not be saved."),
                  [path, project = m_document.project()](Progress& progress) {
                      return exportFile(path, nativeFormat(), {project, {}, progress});
                  });
    if (written) {
        recentFiles::add(path);
        m_document.markSaved(path, state);
        emit saved(path);
    }
    return written.has_value();
}

} // namespace mazewright
