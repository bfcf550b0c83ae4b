#include "editor/book/BookWindow.h"

#include "editor/book/BookPanel.h"
#include "editor/book/PageViewer.h"
#include "editor/book/PuzzleController.h"
#include "editor/book/PuzzleModel.h"
#include "editor/document/FileDialogs.h"
#include "editor/widgets/Menu.h"
#include "editor/widgets/ProgressDialog.h"
#include "formats/Files.h"
#include "publish/book/Typesetter.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QListView>
#include <QMenuBar>
#include <QStatusBar>
#include <QStyledItemDelegate>
#include <QToolBar>
#include <QToolButton>

namespace mazewright {

using namespace Qt::StringLiterals;

namespace {

class NameDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// A thumbnail that arrives meanwhile must not wipe what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (!static_cast<QLineEdit*>(editor)->isModified())
            QStyledItemDelegate::setEditorData(editor, index);
    }
};

} // namespace

BookWindow::BookWindow(Book book, DocumentFile file, std::function<Project()> edited, SeedSource seeds)
    : m_document(std::move(book), std::move(file)),
      m_recovery(m_document),
      m_saver(m_document, this),
      m_list(new QListView),
      m_undo(createAction(this, {"edit.undo", Phrase("Edit", "&Undo"), "undo", QKeySequence::Undo},
                          [this] { m_document.undo(); })),
      m_redo(createAction(this, {"edit.redo", Phrase("Edit", "&Redo"), "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                          [this] { m_document.redo(); })),
      m_export(createAction(this, {"book.export", Phrase("Book", "&Export PDF…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                            [this] { exportPdf(); }))
{
    m_list->setModel(new PuzzleModel(m_document, m_list));
    m_puzzles = std::make_unique<PuzzleController>(m_document, *m_list, std::move(edited), std::move(seeds));
    auto* viewer = new PageViewer(m_document);
    auto* panel = new BookPanel(m_document);
    QWidget* body = sideBySide({createListColumn(), rule(Qt::Vertical), viewer, rule(Qt::Vertical), panel});
    body->layout()->setSpacing(0);
    setCentralWidget(body);
    createMenus(viewer->turningActions());
    setContextMenuPolicy(Qt::NoContextMenu);

    const auto showCurrent = [this, viewer] {
        if (m_list->currentIndex().isValid())
            viewer->turnTo(BookPlan::Kind::Mazes, m_list->currentIndex().row());
    };
    // Later, when the viewer too knows of the change that led here.
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, viewer, showCurrent, Qt::QueuedConnection);
    connect(m_list->model(), &QAbstractItemModel::layoutChanged, viewer, showCurrent, Qt::QueuedConnection);
    connect(m_list, &QListView::clicked, viewer, showCurrent);
    connect(panel, &BookPanel::pageWanted, viewer, [viewer](BookPlan::Kind kind) { viewer->turnTo(kind); });
    connect(m_puzzles.get(), &PuzzleController::titlePageChanged, viewer,
            [viewer] { viewer->turnTo(BookPlan::Kind::Title); });
    connect(&m_recovery, &Recovery::failed, this, [this](const Error& error) {
        statusBar()->showMessage(
            translated(Phrase("File", "No recovery copy can be kept, so please save your work. %1").arg(error.cause)));
    });
    connect(&m_document, &BookDocument::statusChanged, this, &BookWindow::refreshStatus);
    keepTranslated(this, [this] { refreshStatus(); });
}

BookWindow::~BookWindow()
{
    // Before the document that they refer to.
    m_puzzles.reset();
    delete takeCentralWidget();
}

QWidget* BookWindow::createListColumn()
{
    m_list->setObjectName(u"puzzles"_s);
    m_list->setIconSize({PuzzleModel::thumbnailSide, PuzzleModel::thumbnailSide});
    m_list->setUniformItemSizes(true);
    m_list->setItemDelegate(new NameDelegate(m_list));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepTranslated(m_list, [this] { m_list->setAccessibleName(translated(Phrase("File", "Mazes"))); });

    QWidget* buttons = sideBySide({});
    buttons->layout()->setContentsMargins(6, 4, 6, 4);
    for (QAction* action : m_puzzles->actions().onSelection)
        buttons->layout()->addWidget(toolButton(action));
    auto* column = new QWidget;
    column->setFixedWidth(std::max(260, fontMetrics().horizontalAdvance(u'0') * 34));
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_list, 1);
    layout->addWidget(rule(Qt::Horizontal));
    layout->addWidget(buttons);
    return column;
}

void BookWindow::createMenus(const QList<QAction*>& turning)
{
    const SaveController::Actions& saving = m_saver.actions();
    const PuzzleController::Actions& puzzles = m_puzzles->actions();
    QAction* close = createAction(this, {"file.close", Phrase("File", "&Close"), {}, Qt::CTRL | Qt::Key_W},
                                  [this] { this->close(); });
    addMenu(menuBar(), Phrase("Menus", "&File"), {{saving.save, saving.saveAs}, {m_export}, {close}});
    addMenu(menuBar(), Phrase("Menus", "&Edit"), {{m_undo, m_redo}, puzzles.onSelection, {puzzles.toTitlePage}});
    addMenu(menuBar(), Phrase("Book", "&Book"),
            {{puzzles.addNew, puzzles.addFiles, puzzles.addEdited}, {puzzles.sort}, turning});

    QToolBar* bar = addSections(new QToolBar, {{saving.save}, {m_undo, m_redo}, {}});
    bar->setObjectName(u"mainBar"_s);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    QPushButton* exportButton = pushButton(m_export);
    exportButton->setProperty("primary", true);
    QWidget* rest =
        sideBySide({pushButton(puzzles.addNew, Phrase("Book", "New Mazes…")),
                    pushButton(puzzles.addFiles, Phrase("Book", "From Files…")),
                    pushButton(puzzles.addEdited, Phrase("Book", "From the Editor")), nullptr, exportButton});
    rest->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(rest);
    addToolBar(bar);
}

void BookWindow::refreshStatus()
{
    setWindowTitle(m_document.displayName().replace(u"[*]"_s, u"[*][*]"_s) + u"[*] – Mazewright"_s);
    setWindowModified(m_document.isModified());
    m_undo->setEnabled(m_document.canUndo());
    m_redo->setEnabled(m_document.canRedo());
    setApplies(m_export, m_document.book().count() > 0, Phrase("Book", "The book has no mazes yet."));
}

void BookWindow::exportPdf()
{
    const auto failure = Phrase("Book", "The book could not be exported.");
    if (!awaitWork(this, Phrase("Export", "Exporting…"), failure, std::bind_front(checkPrintable, m_document.book())))
        return;
    const QString path =
        askPathToWrite(this, Phrase("Export", "Export"), std::array{pdfFormat()}, suggestedPath(m_document, "pdf"));
    const auto write = [path, book = m_document.book()](Progress& progress) {
        return writeFile(path, pdfOf(book, progress), progress);
    };
    if (!path.isEmpty() && awaitWork(this, Phrase("Export", "Exporting…"), failure, write))
        statusBar()->showMessage(
            translated(Phrase("Export", "Exported “%1”.").arg(QFileInfo(path).fileName().toStdString())), 10'000);
}

bool BookWindow::confirmDiscard()
{
    if (m_document.isModified()) {
        raise();
        activateWindow();
    }
    return m_saver.confirmDiscard();
}

void BookWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(confirmDiscard());
    if (!event->isAccepted())
        return;
    m_recovery.discard();
    emit closed();
}

} // namespace mazewright
