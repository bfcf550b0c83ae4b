#include "editor/book/MazeLink.h"

#include <QScopedValueRollback>

namespace mazewright {

MazeLink::MazeLink(BookDocument& book, int id, Document& document)
    : QObject(&document), m_book(&book), m_id(id), m_document(document)
{
    connect(&document, &Document::changed, this, &MazeLink::followDocument);
    connect(&book, &BookDocument::changed, this, &MazeLink::followBook);
    connect(&book, &BookDocument::statusChanged, this, &MazeLink::refreshTitle);
    connect(&book, &QObject::destroyed, this, &MazeLink::refreshTitle);
    refreshTitle();
}

void MazeLink::refreshTitle()
{
    const int index = m_book ? m_book->indexOf(m_id) : -1;
    m_document.setTitle(
        index < 0 ? Phrase()
                  : Phrase("Book", "%1 in “%2”").arg(captionOf({}, index)).arg(m_book->displayName().toStdString()));
}

void MazeLink::followDocument(const Change& change)
{
    if (change.replaced && m_book) {
        m_book->disconnect(this);
        m_book = nullptr;
    }
    const int index = m_book ? m_book->indexOf(m_id) : -1;
    if (m_isCopying || index < 0)
        return;
    // What the book cannot take stays in the document as unsaved work.
    const Book& book = m_book->book();
    if (!Book::admits(m_document.maze().size(), 0,
                      book.cellCount() - book.entries[index].puzzle->maze().size().cellCount()))
        return;
    const QScopedValueRollback copying(m_isCopying, true);
    m_book->edit([&](Book& edited) { edited.entries[index].puzzle = std::make_shared<Puzzle>(m_document.project()); },
                 m_gesture);
    if (m_document.file().path.isEmpty())
        m_document.markKept();
}

void MazeLink::followBook()
{
    const int index = m_book ? m_book->indexOf(m_id) : -1;
    if (m_isCopying || index < 0 || m_document.isModified())
        return;
    const SharedPuzzle puzzle = m_book->book().entries[index].puzzle;
    if (puzzle->project() == m_document.project())
        return;
    const QScopedValueRollback copying(m_isCopying, true);
    m_document.interrupt();
    m_document.edit(Phrase("Undo", "Change in the Book"), [&](Project& project) { project = puzzle->project(); });
    if (m_document.file().path.isEmpty())
        m_document.markKept();
}

} // namespace mazewright
