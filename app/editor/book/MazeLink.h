// Keeps a maze of a book and the document in which it is being edited alike, for as long as both live.
#pragma once

#include "document/Document.h"
#include "editor/book/BookDocument.h"

#include <QPointer>

namespace mazewright {

class MazeLink : public QObject
{
    Q_OBJECT

public:
    /// It belongs to the document, which has just been given that maze.
    MazeLink(BookDocument& book, int id, Document& document);

    bool isOf(const BookDocument& book, int id) const { return m_book == &book && m_id == id; }

private:
    void followDocument(const Change& change);
    void followBook();
    void refreshTitle();

    QPointer<BookDocument> m_book;
    int m_id;
    Document& m_document;
    Gesture m_gesture = newGesture(); ///< To the book, a stretch of editing is one step.
    bool m_isCopying = false;
};

} // namespace mazewright
