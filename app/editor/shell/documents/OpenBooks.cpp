#include "editor/shell/documents/OpenBooks.h"

#include "editor/book/MazeLink.h"
#include "editor/book/PuzzleController.h"
#include "editor/document/RecentFiles.h"
#include "editor/widgets/ProgressDialog.h"
#include "formats/Files.h"
#include "publish/book/BookFile.h"
#include "render/Paper.h"

namespace mazewright {

namespace {

void bringToFront(QWidget& window)
{
    window.raise();
    window.activateWindow();
}

} // namespace

OpenBooks::OpenBooks(DocumentTabs& tabs, SeedSource seeds) : m_tabs(tabs), m_seeds(std::move(seeds)) {}

BookWindow& OpenBooks::add(Book book, DocumentFile file)
{
    auto* window = new BookWindow(
        std::move(book), std::move(file), [this] { return m_tabs.current().document().project(); }, m_seeds);
    m_windows << window;
    connect(window, &BookWindow::closed, this, [this, window] {
        m_windows.removeOne(window);
        window->deleteLater();
    });
    connect(&window->puzzles(), &PuzzleController::openRequested, this,
            [this, window](int id) { editMaze(*window, id); });
    window->resize(m_tabs.window()->size());
    window->show();
    return *window;
}

void OpenBooks::create()
{
    const Project& current = m_tabs.current().document().project();
    BookWindow& window = add({{.language = currentLanguage().toStdString(), .paper = usualPaper()}}, {});
    window.puzzles().suggestCells(current.maze.size().tiling, current.settings.generator.weave);
    window.puzzles().actions().addNew->trigger();
}

void OpenBooks::open(const QString& path)
{
    for (BookWindow* window : std::as_const(m_windows)) {
        if (isSameFile(path, window->document().file().path)) {
            bringToFront(*window);
            return;
        }
    }
    const QString stamp = fileStamp(path);
    std::optional<Book> book =
        awaitWork(m_tabs.window(), Phrase("File", "Opening…"), Phrase("Book", "The book could not be opened."),
                  [path](Progress& progress) { return readBook(path, progress); });
    if (!book)
        return;
    recentFiles::add(path);
    add(std::move(*book), {.path = path, .isNative = true, .stamp = stamp});
}

void OpenBooks::editMaze(BookWindow& window, int id)
{
    BookDocument& book = window.document();
    bringToFront(*m_tabs.window());
    for (int index = 0; index < m_tabs.count(); ++index) {
        const auto links = m_tabs.at(index).document().findChildren<MazeLink*>();
        if (std::ranges::any_of(links, [&](const MazeLink* link) { return link->isOf(book, id); })) {
            m_tabs.setCurrentIndex(index);
            return;
        }
    }
    DocumentTab& tab = m_tabs.freshTab();
    tab.document().reset(book.book().entries[book.indexOf(id)].puzzle->project(), {});
    const auto* link = new MazeLink(book, id, tab.document());
    connect(link, &QObject::destroyed, &window, [&window] { bringToFront(window); });
    connect(&window.saver(), &SaveController::saved, &tab,
            [&tab] { tab.status().inform(Phrase("Book", "The book was saved.")); });
    tab.saver().setKeeper(&window.saver());
    connect(&window, &BookWindow::closed, &tab, [&tab] {
        tab.status().inform(Phrase("Book", "The book was closed, so changes here no longer reach it."));
    });
    tab.status().inform(Phrase("Book", "What you change here goes into the book at once. Close this tab to go back."));
}

bool OpenBooks::confirmClosingAll()
{
    return std::ranges::all_of(m_windows, &BookWindow::confirmDiscard);
}

void OpenBooks::closeAll()
{
    qDeleteAll(std::exchange(m_windows, {}));
}

} // namespace mazewright
