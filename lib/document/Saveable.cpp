#include "document/Saveable.h"

#include "formats/Files.h"
#include "language/Language.h"

#include <QFileInfo>

namespace mazewright {

QString Saveable::displayName() const
{
    return m_file.path.isEmpty() ? translated(m_file.title.isEmpty() ? Phrase("File", "Untitled") : m_file.title)
                                 : QFileInfo(m_file.path).fileName();
}

void Saveable::startAfresh(DocumentFile file)
{
    m_file = std::move(file);
    m_savedState = 0;
}

void Saveable::setTitle(const Phrase& title)
{
    m_file.title = title;
    emit statusChanged();
}

void Saveable::markSaved(const QString& path, std::uint64_t state)
{
    m_file = {.path = path, .isNative = true, .stamp = fileStamp(path)};
    m_savedState = state;
    emit statusChanged();
}

void Saveable::markKept()
{
    m_savedState = stateWorthSaving();
    emit statusChanged();
}

void Saveable::markUnsaved()
{
    m_savedState.reset();
    emit statusChanged();
}

} // namespace mazewright
