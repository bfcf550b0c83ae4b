// The open documents, of which there is always at least one. Their tab bar shows once there are two.
#pragma once

#include "editor/shell/documents/DocumentTab.h"

#include <QPointer>
#include <QTabWidget>

namespace mazewright {

class DocumentTabs : public QTabWidget
{
    Q_OBJECT

public:
    /// A placeholder gives way to the next document, unless the user has changed it.
    enum class Stay { Placeholder, UntilClosed };

    DocumentTabs(Preferences& preferences, SeedSource seeds);

    DocumentTab& current() const { return at(currentIndex()); }
    DocumentTab& at(int index) const { return *static_cast<DocumentTab*>(widget(index)); }
    /// Null if that file is not open.
    DocumentTab* tabOf(const QString& path) const;

    /// Brings up a tab for another document, which the caller then puts in.
    DocumentTab& freshTab(Stay stay = Stay::UntilClosed);
    /// With a fresh seed.
    DocumentTab& add(Project project, Stay stay = Stay::UntilClosed);
    DocumentTab& addField(Size size, Stay stay = Stay::UntilClosed) { return add({Maze::field(size)}, stay); }

    /// Both ask about unsaved work, and return false if the user wants to stay.
    bool closeTab(int index);
    bool confirmClosingAll();

signals:
    void tabCreated(mazewright::DocumentTab& tab);
    /// Of the current document.
    void titleChanged();

private:
    /// For a new document, so that no two tabs read the same.
    Phrase freeTitle(const DocumentTab& tab);
    /// A tab whose file has been saved over holds the last copy of what was in it.
    void markOthersUnsaved(const DocumentTab& saved, const QString& path);
    void refreshTitles();

    Preferences& m_preferences;
    SeedSource m_seeds;
    QPointer<DocumentTab> m_placeholder;
    QPointer<DocumentTab> m_active;
};

} // namespace mazewright
