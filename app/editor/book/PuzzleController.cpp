#include "editor/book/PuzzleController.h"

#include "editor/document/FileDialogs.h"
#include "editor/widgets/ProgressDialog.h"

#include <QFileInfo>
#include <QListView>

namespace mazewright {

namespace {

Phrase leftAsItIs()
{
    return Phrase("Book", "The book was left as it is.");
}

} // namespace

PuzzleController::PuzzleController(BookDocument& document, QListView& list, std::function<Project()> edited,
                                   SeedSource seeds)
    : m_document(document), m_list(list), m_seeds(std::move(seeds))
{
    m_actions.addNew = createAction(this, {"book.addNew", Phrase("Book", "Add &New Mazes…"), {}, Qt::CTRL | Qt::Key_N},
                                    [this] { addNew(); });
    m_actions.addFiles =
        createAction(this, {"book.addFiles", Phrase("Book", "Add Mazes from &Files…"), {}, Qt::CTRL | Qt::Key_I},
                     [this] { addFiles(); });
    m_actions.addEdited = createAction(
        this, {"book.addEdited", Phrase("Book", "Add the Maze in the &Editor")}, [this, edited = std::move(edited)] {
            const Project project = edited();
            append({{std::make_shared<Puzzle>(project),
                     toQString(project.settings.heading.title).left(BookSetup::longestLine)}});
        });
    const auto open = [this] { emit openRequested(m_document.book().entries[selectedRows().front()].id); };
    m_actions.onSelection = {
        createAction(this, {"book.up", Phrase("Book", "Move &Up"), "up", Qt::ALT | Qt::Key_Up}, [this] { move(-1); }),
        createAction(this, {"book.down", Phrase("Book", "Move &Down"), "down", Qt::ALT | Qt::Key_Down},
                     [this] { move(1); }),
        createAction(this, {"book.rename", Phrase("Book", "Rena&me"), "rename", Qt::Key_F2},
                     [this] { m_list.edit(m_list.model()->index(selectedRows().front(), 0)); }),
        m_roll =
            createAction(this, {"book.roll", Phrase("Book", "Roll &Again"), "dice", Qt::Key_F6}, [this] { roll(); }),
        createAction(this, {"book.open", Phrase("Book", "&Open in the Editor"), "edit", Qt::CTRL | Qt::Key_E}, open),
        createAction(this, {"book.remove", Phrase("Book", "&Remove"), "bin", QKeySequence::Delete},
                     [this] { remove(); })};
    m_actions.toTitlePage = createAction(this, {"book.title", Phrase("Book", "Show on the &Title Page")}, [this] {
        m_document.edit([this](Book& book) { book.putOnTitlePage(selectedRows().front()); });
        emit titlePageChanged();
    });
    m_actions.sort = createAction(this, {"book.sort", Phrase("Book", "&Sort by Difficulty")}, [this] { sort(); });

    list.addActions(m_actions.onSelection + QList{m_actions.toTitlePage});
    list.setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&list, &QListView::doubleClicked, this,
            [this](const QModelIndex& row) { emit openRequested(m_document.book().entries[row.row()].id); });
    connect(list.selectionModel(), &QItemSelectionModel::selectionChanged, this, &PuzzleController::refreshActions);
    connect(&document, &BookDocument::statusChanged, this, &PuzzleController::refreshActions);
    refreshActions();
}

void PuzzleController::suggestCells(TilingId tiling, int weave)
{
    m_run.tiling = tiling;
    m_run.weave = weave;
}

std::vector<int> PuzzleController::selectedRows() const
{
    std::vector<int> rows;
    for (const QModelIndex& index : m_list.selectionModel()->selectedIndexes())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    return rows;
}

void PuzzleController::select(int row)
{
    m_list.selectionModel()->setCurrentIndex(m_list.model()->index(row, 0), QItemSelectionModel::ClearAndSelect);
}

void PuzzleController::refreshActions()
{
    const std::vector<int> rows = selectedRows();
    const Book& book = m_document.book();
    for (QAction* action : m_list.actions())
        setApplies(action, !rows.empty(), Phrase("Book", "Select a maze first."));
    if (!rows.empty()) {
        setApplies(m_roll, std::ranges::any_of(rows, [&](int row) { return book.entries[row].puzzle->canBeRolled(); }),
                   Phrase("Book", "This maze has no grown walls to roll again."));
    }
    m_actions.sort->setEnabled(book.count() > 1);
}

void PuzzleController::addNew()
{
    m_run.seed = m_seeds();
    m_run.paper = m_document.book().setup.paper;
    RunDialog dialog(m_run, m_document.book(), m_list.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_run = dialog.choices();
    if (const auto made = awaitWork(
            m_list.window(), Phrase("Grow", "Growing…"), leftAsItIs(),
            [run = dialog.run(), book = m_document.book()](Progress& progress) { return run.make(book, progress); })) {
        const Gesture gesture = newGesture();
        m_document.edit([this](Book& book) { book.setup.paper = m_run.paper; }, gesture);
        append(*made, gesture);
    }
}

void PuzzleController::addFiles()
{
    const QStringList paths =
        askPathsToOpen(m_list.window(), Phrase("File", "Mazes"), QFileInfo(suggestedPath(m_document, {})).path());
    if (paths.isEmpty())
        return;
    if (const auto read = awaitWork(
            m_list.window(), Phrase("File", "Opening…"), leftAsItIs(),
            [paths, book = m_document.book()](Progress& progress) { return entriesFrom(paths, book, progress); }))
        append(*read);
}

void PuzzleController::append(const std::vector<BookEntry>& entries, Gesture gesture)
{
    const int first = m_document.book().count();
    Status added;
    m_document.edit([&](Book& book) { added = book.insert(first, entries); }, gesture);
    if (added)
        select(first);
    else
        showError(m_list.window(), leftAsItIs(), added.error());
}

void PuzzleController::move(int step)
{
    std::vector<int> rows = selectedRows();
    if (step > 0)
        std::ranges::reverse(rows);
    if (rows.front() + step < 0 || rows.front() + step >= m_document.book().count())
        return;
    m_document.edit([&](Book& book) {
        for (const int row : rows)
            book.move(row, row + step);
    });
    m_list.scrollTo(m_list.currentIndex());
}

void PuzzleController::roll()
{
    const auto rolled = awaitWork(
        m_list.window(), Phrase("Grow", "Growing…"), leftAsItIs(),
        [rows = selectedRows(), book = m_document.book(), seed = m_seeds()](Progress& progress) -> Result<Book> {
            Book other = book;
            for (const int row : rows) {
                SharedPuzzle& puzzle = other.entries[row].puzzle;
                const Result<SharedPuzzle> next = puzzle->canBeRolled() ? puzzle->rolled(seed + row, progress) : puzzle;
                if (!next)
                    return next.error();
                puzzle = *next;
            }
            return other;
        });
    if (rolled)
        m_document.edit([&](Book& book) { book = *rolled; });
}

void PuzzleController::remove()
{
    std::vector<int> rows = selectedRows();
    std::ranges::reverse(rows);
    m_document.edit([&](Book& book) {
        for (const int row : rows)
            book.entries.erase(book.entries.begin() + row);
    });
    select(std::min(rows.back(), m_document.book().count() - 1));
}

void PuzzleController::sort()
{
    const auto sorted = awaitWork(m_list.window(), Phrase("Analysis", "Analysing…"), leftAsItIs(),
                                  [book = m_document.book()](Progress& progress) -> Result<Book> {
                                      Book other = book;
                                      sortByDifficulty(other.entries, progress);
                                      return other;
                                  });
    if (sorted)
        m_document.edit([&](Book& book) { book = *sorted; });
}

} // namespace mazewright
