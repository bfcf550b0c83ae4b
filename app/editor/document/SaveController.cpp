#include "editor/document/SaveController.h"

#include "editor/document/FileDialogs.h"
#include "editor/document/RecentFiles.h"
#include "editor/widgets/ProgressDialog.h"
#include "formats/Files.h"

#include <QFileInfo>

namespace mazewright {

SaveController::SaveController(Saveable& document, QWidget* dialogParent)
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
    if (m_keeper && file.path.isEmpty() && !m_document.isModified())
        return m_keeper->save();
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
    const QString path = askPathToWrite(m_dialogParent, Phrase("File", "Save As"), {&m_document.format(), 1},
                                        suggestedPath(m_document, m_document.format().endings.front()));
    if (path.isEmpty())
        return false;
    const DocumentFile& file = m_document.file();
    if (!file.isNative && !file.path.isEmpty() && QFileInfo(path) == QFileInfo(file.path)) {
        showError(m_dialogParent, Phrase("File", "The file could not be saved."),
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
    const std::uint64_t state = m_document.state();
    const auto written =
        awaitWork(m_dialogParent, Phrase("File", "Saving…"), Phrase("File", "The file could not be saved."),
                  [path, encode = m_document.encoder()](Progress& progress) {
                      return writeFile(path, encode(progress), progress);
                  });
    if (written) {
        recentFiles::add(path);
        m_document.markSaved(path, state);
        emit saved(path);
    }
    return written.has_value();
}

} // namespace mazewright
