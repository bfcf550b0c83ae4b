#include "editor/shell/documents/FileController.h"

#include "editor/compare/ComparePage.h"
#include "editor/compare/Examples.h"
#include "editor/document/FileDialogs.h"
#include "editor/document/RecentFiles.h"
#include "editor/draw/FieldDialog.h"
#include "editor/import/ImportDialog.h"
#include "editor/shell/documents/EditPage.h"
#include "editor/widgets/ProgressDialog.h"
#include "formats/Files.h"
#include "publish/book/BookFile.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace mazewright {

FileController::FileController(DocumentTabs& tabs, OpenBooks& books, QWidget& window)
    : m_tabs(tabs), m_books(books), m_window(&window)
{
    m_actions.create =
        createAction(this, {"file.new", Phrase("File", "&New…"), "new", QKeySequence::New}, [this] { askNew(); });
    m_actions.createBook =
        createAction(this, {"file.book", Phrase("Book", "New Puzzle &Book…")}, [this] { m_books.create(); });
    m_actions.open =
        createAction(this, {"file.open", Phrase("File", "&Open…"), "open", QKeySequence::Open}, [this] { askOpen(); });
    m_actions.close = createAction(this, {"file.close", Phrase("File", "&Close"), {}, Qt::CTRL | Qt::Key_W},
                                   [this] { m_tabs.closeTab(m_tabs.currentIndex()); });
    const auto stepBy = [this](int step) {
        m_tabs.setCurrentIndex((m_tabs.currentIndex() + step + m_tabs.count()) % m_tabs.count());
    };
    m_actions.next = createAction(this, {"file.next", Phrase("File", "Next Document"), {}, Qt::CTRL | Qt::Key_PageDown},
                                  [stepBy] { stepBy(1); });
    m_actions.previous =
        createAction(this, {"file.previous", Phrase("File", "Previous Document"), {}, Qt::CTRL | Qt::Key_PageUp},
                     [stepBy] { stepBy(-1); });
    m_actions.next->setShortcuts({m_actions.next->shortcut(), Qt::CTRL | Qt::Key_Tab});
    m_actions.previous->setShortcuts({m_actions.previous->shortcut(), Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab});
    for (const Example& example : examples())
        m_actions.examples << createAction(this, {"example." + std::string(example.id), example.name},
                                           [this, &example] { showExample(example); });

    connect(&tabs, &DocumentTabs::tabCreated, this, [this](const DocumentTab& tab) {
        const ClipboardController* clipboard = &tab.editPage().clipboard();
        connect(clipboard, &ClipboardController::mazePasted, this, &FileController::adopt);
        connect(clipboard, &ClipboardController::filePasted, this, &FileController::open);
    });
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

void FileController::askNew()
{
    FieldDialog dialog(FieldDialog::Purpose::New, Document::usualSize, 0, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const auto field = awaitWork(m_window, Phrase("Size", "New Maze"), Phrase("Edit", "The maze was left as it is."),
                                 [options = dialog.options()](Progress& progress) { return options.make(progress); });
    if (!field)
        return;
    Project project{field->maze};
    dialog.options().adapt(project.settings);
    DocumentTab& tab = m_tabs.add(std::move(project));
    tab.showPage(tab.editPage());
}

void FileController::askOpen()
{
    const QString folder = QFileInfo(suggestedPath(m_tabs.current().document(), {})).path();
    for (const QString& path : askPathsToOpen(m_window, Phrase("File", "Open a Maze"), folder, &bookFormat()))
        open(path);
}

void FileController::open(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (isBookFile(absolute)) {
        m_books.open(absolute);
        return;
    }
    const QString stamp = fileStamp(absolute);
    DocumentTab* const known = m_tabs.tabOf(absolute);
    if (known) {
        m_tabs.setCurrentWidget(known);
        const Document& document = known->document();
        const auto question = Phrase("File", "Go back to “%1” as it was saved, and give up the changes?");
        // An import is read anew, since it may be meant another way this time.
        if (document.isModified() ? !confirmReplacing(m_window, question, absolute)
                                  : document.file().isNative && document.file().stamp == stamp)
            return;
    }

    m_tabs.current().document().interrupt();
    std::optional<Import> opened = importWithReview(m_window, fileSource(absolute));
    if (!opened) {
        if (!QFileInfo::exists(absolute))
            recentFiles::remove(absolute);
        return;
    }
    recentFiles::add(absolute);
    DocumentTab& tab = known ? *known : m_tabs.freshTab();
    tab.document().reset(std::move(opened->project),
                         {.path = absolute, .isNative = opened->format->kind == Format::Native, .stamp = stamp});
    if (!opened->notes.empty())
        tab.status().inform(opened->notes.back());
}

void FileController::adopt(const Import& pasted)
{
    DocumentTab& tab = m_tabs.addField(Document::usualSize);
    tab.showPage(tab.editPage());
    tab.document().edit(Phrase("Undo", "Paste"), [&](Project& project) { project = pasted.project; });
    if (!pasted.notes.empty())
        tab.status().inform(pasted.notes.back());
}

void FileController::showExample(const Example& example)
{
    DocumentTab& tab = m_tabs.freshTab(DocumentTabs::Stay::Placeholder);
    tab.document().reset(example.load(), {.path = {}, .title = example.name});
    tab.showPage(tab.comparePage());
}

bool FileController::confirmRestoring(const Recovery::Copy& copy, const Phrase& untitled)
{
    const QString name = QFileInfo(copy.file().path).fileName();
    const Phrase question = Phrase("File", "Unsaved work on “%1” was found, from %2. Restore it?")
                                .arg((name.isEmpty() ? translated(untitled) : name).toStdString())
                                .arg(QLocale().toString(copy.time(), QLocale::ShortFormat).toStdString());
    const std::optional<int> answer =
        choose(m_window, question, {Phrase("File", "&Restore"), Phrase("File", "&Discard")}, Phrase("File", "&Later"));
    if (answer == 1)
        copy.remove();
    return answer == 0;
}

void FileController::offerRecoveryCopies()
{
    const auto awaitRestoring = [this](auto work) {
        return awaitWork(m_window, Phrase("File", "Restoring…"), Phrase("File", "The work could not be restored."),
                         std::move(work));
    };
    for (const Recovery::Copy& copy : Recovery::abandonedCopies(nativeFormat())) {
        if (!confirmRestoring(copy, Phrase("File", "Untitled")))
            continue;
        if (auto read = awaitRestoring([path = copy.path](Progress& progress) { return importFile(path, progress); })) {
            DocumentTab& tab = m_tabs.freshTab();
            tab.document().reset(std::move(read->project), copy.file());
            tab.recovery().takeOver(copy);
        }
    }
    for (const Recovery::Copy& copy : Recovery::abandonedCopies(bookFormat())) {
        if (!confirmRestoring(copy, bookFormat().name))
            continue;
        if (auto book = awaitRestoring([path = copy.path](Progress& progress) { return readBook(path, progress); }))
            m_books.add(std::move(*book), copy.file()).recovery().takeOver(copy);
    }
}

void FileController::writeRecoveryCopies()
{
    for (int index = 0; index < m_tabs.count(); ++index)
        m_tabs.at(index).recovery().writeBeforeExit();
    for (BookWindow* window : m_books.windows())
        window->recovery().writeBeforeExit();
}

bool FileController::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QMimeData& data = *drop->mimeData();
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    // What the window itself drags is the text of a field.
    if (drop->source() || (paths.isEmpty() && !data.hasImage() && (!data.hasText() || data.hasUrls())))
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() != QEvent::Drop)
        return true;
    // Later, since the program that it came from is frozen until the drop returns.
    QMetaObject::invokeMethod(
        this,
        [this, paths, source = paths.isEmpty() ? mimeSource(data) : ImportSource()] {
            for (const QString& path : paths)
                open(path);
            if (const std::optional<Import> dropped = source ? importWithReview(m_window, source) : std::nullopt)
                adopt(*dropped);
        },
        Qt::QueuedConnection);
    return true;
}

} // namespace mazewright
