#include "editor/shell/FileController.h"

#include "editor/document/FileDialogs.h"
#include "editor/document/RecentFiles.h"
#include "editor/document/SizeDialog.h"
#include "editor/import/ImportDialog.h"
#include "editor/widgets/ProgressDialog.h"
#include "formats/Files.h"
#include "language/Language.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>

namespace mazewright {

FileController::FileController(Workspace& workspace) : m_workspace(workspace), m_document(workspace.document())
{
    Actions& actions = workspace.actions();
    actions.add({"file.new", Phrase("File", "&New…"), "new", QKeySequence::New}, [this] { askNew(); });
    actions.add({"file.open", Phrase("File", "&Open…"), "open", QKeySequence::Open}, [this] { askOpen(); });
    actions.add({"file.save", Phrase("File", "&Save"), "save", QKeySequence::Save}, [this] { save(); });
    actions.add({"file.saveAs", Phrase("File", "Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                [this] { saveAs(); });
    workspace.window()->setAcceptDrops(true);
    workspace.window()->installEventFilter(this);
    startEmpty(Document::usualSize);
}

QString FileController::displayName() const
{
    const QString& path = m_document.file().path;
    const Phrase& title = m_document.file().title;
    return path.isEmpty() ? translated(title.isEmpty() ? Phrase("File", "Untitled") : title)
                          : QFileInfo(path).fileName();
}

QString FileController::suggestedPath(std::string_view ending) const
{
    const QString& path = m_document.file().path;
    const QString neighbour = path.isEmpty() ? recentFiles::list().value(0) : path;
    const QDir folder = neighbour.isEmpty() ? QDir::current() : QFileInfo(neighbour).dir();
    const QString base = QFileInfo(displayName()).completeBaseName();
    QString suggestion = folder.filePath(base + u'.' + toQString(ending));
    // Other programs' files can end in .maze too, and an import is never offered up for overwriting.
    if (suggestion == path && !m_document.file().isNative)
        suggestion = folder.filePath(base + QStringLiteral("-2.") + toQString(ending));
    return suggestion;
}

void FileController::startEmpty(Size size)
{
    Project project{Maze::field(size)};
    project.settings.generator.seed = GeneratorSetup::freshSeed();
    m_document.reset(std::move(project), {});
}

void FileController::askNew()
{
    SizeDialog dialog(SizeDialog::Purpose::New, Document::usualSize, m_workspace.window());
    if (dialog.exec() == QDialog::Accepted && confirmDiscard())
        startEmpty(dialog.chosenSize());
}

void FileController::askOpen()
{
    const QString path = askPathToOpen(m_workspace.window(), QFileInfo(suggestedPath({})).path());
    if (!path.isEmpty())
        open(path);
}

void FileController::open(const QString& path)
{
    emit m_workspace.interrupted();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const QString stamp = fileStamp(absolute);
    std::optional<Import> opened = importWithReview(m_workspace.window(), fileSource(absolute));
    if (!opened) {
        if (!QFileInfo::exists(absolute))
            recentFiles::remove(absolute);
        return;
    }
    const bool wasModified = m_document.isModified();
    if (!confirmDiscard())
        return;
    // If the user has just saved over this very file, the document is newer than what was read.
    if (wasModified && !m_document.isModified() && QFileInfo(m_document.file().path) == QFileInfo(absolute))
        return;
    recentFiles::add(absolute);
    m_document.reset(std::move(opened->project),
                     {.path = absolute, .isNative = opened->format->kind == Format::Native, .stamp = stamp});
    if (!opened->notes.empty())
        m_workspace.tell(opened->notes.back());
}

void FileController::adopt(const Import& pasted)
{
    if (!confirmDiscard())
        return;
    startEmpty(Document::usualSize);
    m_document.edit(Phrase("Undo", "Paste"), [&](Project& project) { project = pasted.project; });
    if (!pasted.notes.empty())
        m_workspace.tell(pasted.notes.back());
}

bool FileController::confirmDiscard()
{
    emit m_workspace.interrupted();
    if (!m_document.isModified())
        return true;
    const int answer =
        ask(m_workspace.window(), Phrase("File", "Save the changes to “%1”?").arg(displayName().toStdString()),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileController::save()
{
    const DocumentFile file = m_document.file();
    if (!file.isNative)
        return saveAs();
    const QString stamp = fileStamp(file.path);
    const auto question = Phrase("File", "Another program has changed “%1”. Overwrite its changes?");
    return (stamp.isEmpty() || stamp == file.stamp || confirmReplacing(m_workspace.window(), question, file.path)) &&
           saveTo(file.path);
}

bool FileController::saveAs()
{
    emit m_workspace.interrupted();
    const QString path =
        askPathToWrite(m_workspace.window(), Phrase("File", "Save As"), {&nativeFormat(), 1}, suggestedPath("maze"));
    if (path.isEmpty())
        return false;
    const DocumentFile& file = m_document.file();
    if (!file.isNative && !file.path.isEmpty() && QFileInfo(path) == QFileInfo(file.path)) {
        showError(m_workspace.window(), Phrase("File", "The maze could not be saved."),
                  inFile({Phrase("File",
                                 "This is the imported file, which is in another format. Please choose another name.")},
                         path));
        return false;
    }
    return saveTo(path);
}

bool FileController::saveTo(const QString& path)
{
    emit m_workspace.interrupted();
    const std::uint64_t state = m_document.history().state();
    const auto saved =
        awaitWork(m_workspace.window(), Phrase("File", "Saving…"), Phrase("File", "The maze could not be saved."),
                  [path, project = m_document.project()](Progress& progress) {
                      return exportFile(path, nativeFormat(), {project, {}, progress});
                  });
    if (saved) {
        recentFiles::add(path);
        m_document.markSaved(path, state);
    }
    return saved.has_value();
}

bool FileController::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QMimeData& data = *drop->mimeData();
    const QString path = data.urls().value(0).toLocalFile();
    // What the window itself drags is the text of a field.
    if (drop->source() || (path.isEmpty() && !data.hasImage() && (!data.hasText() || data.hasUrls())))
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() != QEvent::Drop)
        return true;
    // Later, since the program that it came from is frozen until the drop returns.
    QMetaObject::invokeMethod(
        this,
        [this, path, source = path.isEmpty() ? mimeSource(data) : ImportSource()] {
            if (!path.isEmpty())
                open(path);
            else if (const std::optional<Import> dropped = importWithReview(m_workspace.window(), source))
                adopt(*dropped);
        },
        Qt::QueuedConnection);
    return true;
}

} // namespace mazewright
