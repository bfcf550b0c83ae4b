// A book's own window, which wires its list, its pages and its panel together.
#pragma once

#include "document/Recovery.h"
#include "editor/book/BookDocument.h"
#include "editor/document/SaveController.h"
#include "editor/document/SeedSource.h"

#include <QMainWindow>

class QListView;

namespace mazewright {

class PuzzleController;

class BookWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// `edited` gives the maze that is in front in the editor.
    BookWindow(Book book, DocumentFile file, std::function<Project()> edited, SeedSource seeds);
    ~BookWindow() override;
    Q_DISABLE_COPY_MOVE(BookWindow)

    BookDocument& document() { return m_document; }
    SaveController& saver() { return m_saver; }
    Recovery& recovery() { return m_recovery; }
    PuzzleController& puzzles() { return *m_puzzles; }
    /// Offers to save unsaved work, and returns whether the book may go.
    bool confirmDiscard();

signals:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* createListColumn();
    void createMenus(const QList<QAction*>& turning);
    void exportPdf();
    void refreshStatus();

    BookDocument m_document;
    Recovery m_recovery;
    SaveController m_saver;
    QListView* m_list;
    std::unique_ptr<PuzzleController> m_puzzles;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_export;
};

} // namespace mazewright
