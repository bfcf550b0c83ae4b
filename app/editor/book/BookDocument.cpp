#include "editor/book/BookDocument.h"

#include "publish/book/BookFile.h"

namespace mazewright {

BookDocument::BookDocument(Book book, DocumentFile file)
{
    giveIds(book);
    m_steps.push_back({std::move(book), 0});
    startAfresh(std::move(file));
    travelTo(0);
}

int BookDocument::indexOf(int id) const
{
    const auto found = std::ranges::find(book().entries, id, &BookEntry::id);
    return found == book().entries.end() ? -1 : int(found - book().entries.begin());
}

const Format& BookDocument::format() const
{
    return bookFormat();
}

Saveable::Encoder BookDocument::encoder() const
{
    return [book = book()](Progress& progress) { return encodeBook(book, progress); };
}

void BookDocument::giveIds(Book& book)
{
    for (BookEntry& entry : book.entries)
        entry.id = entry.id > 0 ? entry.id : ++m_lastId;
}

void BookDocument::edit(const std::function<void(Book&)>& change, Gesture gesture)
{
    constexpr std::size_t mostSteps = 200;
    Book edited = book();
    change(edited);
    if (edited == book())
        return;
    giveIds(edited);
    const bool merges = gesture != Gesture::None && gesture == m_gesture;
    m_steps.erase(m_steps.begin() + std::ptrdiff_t(m_current) + int(!merges), m_steps.end());
    if (m_steps.size() >= mostSteps)
        m_steps.pop_front();
    m_steps.push_back({std::move(edited), ++m_lastState});
    travelTo(m_steps.size() - 1);
    m_gesture = gesture;
}

void BookDocument::travelTo(std::size_t step)
{
    m_current = step;
    m_gesture = Gesture::None;
    const QString title = book().setup.title.simplified();
    emit changed();
    setTitle(title.isEmpty() ? bookFormat().name : Phrase("Book", "%1").arg(title.toStdString()));
}

} // namespace mazewright
