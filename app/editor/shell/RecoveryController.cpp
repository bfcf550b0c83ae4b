#include "editor/shell/RecoveryController.h"

#include "editor/widgets/ProgressDialog.h"
#include "formats/Formats.h"
#include "language/Language.h"

#include "editor/widgets/Broadcast.h"
#include <QFileInfo>
#include <QStandardPaths>

namespace mazewright {

RecoveryController::RecoveryController(Workspace& workspace)
    : Recovery(workspace.document(),
               QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/recovery")),
      m_workspace(workspace)
{
    connect(Broadcast::instance(), &Broadcast::aboutToBeEnded, this, &Recovery::writeBeforeExit);
    connect(this, &Recovery::failed, &workspace, [&workspace](const Error& error) {
        workspace.tell(Phrase("File", "No recovery copy can be kept, so please save your work. %1").arg(error.cause),
                       Workspace::Tone::Warning);
    });
}

void RecoveryController::offerCopies(const std::function<RecoveryController&()>& blankDocument)
{
    for (const Copy& copy : abandonedCopies()) {
        const QString name = QFileInfo(copy.file().path).fileName();
        const Phrase question = Phrase("File", "Unsaved work on “%1” was found, from %2. Restore it?")
                                    .arg((name.isEmpty() ? translated(Phrase("File", "Untitled")) : name).toStdString())
                                    .arg(QLocale().toString(copy.time(), QLocale::ShortFormat).toStdString());
        const int answer = ask(m_workspace.window(), question,
                               QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Yes);
        if (answer == QMessageBox::Discard)
            copy.remove();
        if (answer != QMessageBox::Yes)
            continue;
        auto read = awaitWork(m_workspace.window(), Phrase("File", "Restoring…"),
                              Phrase("File", "The work could not be restored."),
                              [path = copy.path](Progress& progress) { return importFile(path, progress); });
        if (read)
            blankDocument().restore(copy, std::move(read->project));
    }
}

} // namespace mazewright
