// Adds mazes to a book, and moves, renames, rolls and removes those that are selected.
#pragma once

#include "editor/book/BookDocument.h"
#include "editor/book/RunDialog.h"
#include "editor/document/SeedSource.h"
#include "editor/widgets/Actions.h"

class QListView;

namespace mazewright {

class PuzzleController : public QObject
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* addNew;
        QAction* addFiles;
        QAction* addEdited;
        QList<QAction*> onSelection;
        QAction* toTitlePage;
        QAction* sort;
    };

    /// `edited` gives the maze that is in front in the editor.
    PuzzleController(BookDocument& document, QListView& list, std::function<Project()> edited, SeedSource seeds);

    const Actions& actions() const { return m_actions; }
    /// What Add New Mazes offers next.
    void suggestCells(TilingId tiling, int weave);

signals:
    void openRequested(int id);
    void titlePageChanged();

private:
    /// In rising order.
    std::vector<int> selectedRows() const;
    void select(int row);
    void refreshActions();

    void addNew();
    void addFiles();
    void append(const std::vector<BookEntry>& entries, Gesture gesture = Gesture::None);
    void move(int step);
    void roll();
    void remove();
    void sort();

    BookDocument& m_document;
    QListView& m_list;
    SeedSource m_seeds;
    RunChoices m_run;
    Actions m_actions{};
    QAction* m_roll = nullptr;
};

} // namespace mazewright
