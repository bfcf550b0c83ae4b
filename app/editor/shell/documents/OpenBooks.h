// The books that are open, each in a window, and the tabs in which their mazes are being edited.
#pragma once

#include "editor/book/BookWindow.h"
#include "editor/shell/documents/DocumentTabs.h"

namespace mazewright {

class OpenBooks : public QObject
{
    Q_OBJECT

public:
    OpenBooks(DocumentTabs& tabs, SeedSource seeds);
    ~OpenBooks() override { closeAll(); }
    Q_DISABLE_COPY_MOVE(OpenBooks)

    const QList<BookWindow*>& windows() const { return m_windows; }

    void create();
    /// Goes to the file's window if it is open already.
    void open(const QString& path);
    BookWindow& add(Book book, DocumentFile file);

    /// Asks about each that has unsaved work.
    bool confirmClosingAll();
    /// Without asking. Recovery copies stay.
    void closeAll();

private:
    /// Until either is closed, what is done in the tab goes into the book.
    void editMaze(BookWindow& window, int id);

    DocumentTabs& m_tabs;
    SeedSource m_seeds;
    QList<BookWindow*> m_windows;
};

} // namespace mazewright
