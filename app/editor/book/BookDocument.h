// The book that is being edited, with its history and its file. Every change goes through edit().
#pragma once

#include "document/History.h"
#include "document/Saveable.h"
#include "publish/book/Book.h"

#include <deque>

namespace mazewright {

class BookDocument : public Saveable
{
    Q_OBJECT

public:
    BookDocument(Book book, DocumentFile file);

    const Book& book() const { return m_steps[m_current].book; }
    /// -1 if it is no longer in the book.
    int indexOf(int id) const;

    const Format& format() const override;
    Encoder encoder() const override;
    std::uint64_t state() const override { return m_steps[m_current].state; }

    void edit(const std::function<void(Book&)>& change, Gesture gesture = Gesture::None);
    bool canUndo() const { return m_current > 0; }
    bool canRedo() const { return m_current + 1 < m_steps.size(); }
    void undo() { travelTo(m_current - int(canUndo())); }
    void redo() { travelTo(m_current + int(canRedo())); }

signals:
    void changed();

private:
    /// Whole books, which share their mazes.
    struct Step
    {
        Book book;
        std::uint64_t state;
    };

    void giveIds(Book& book);
    void travelTo(std::size_t step);

    std::deque<Step> m_steps;
    std::size_t m_current = 0;
    std::uint64_t m_lastState = 0;
    int m_lastId = 0;
    Gesture m_gesture = Gesture::None;
};

} // namespace mazewright
