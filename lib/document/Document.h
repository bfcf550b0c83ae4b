// The maze that is being edited, with its history and its file. Every change goes through edit().
#pragma once

#include "document/History.h"

#include <QObject>

#include <functional>

namespace mazewright {

/// What an edit, an undo or a newly opened file changed.
struct Change
{
    Area area;         ///< Of the cells, on any level.
    bool maze = false; ///< Cells, size or fixtures.
    bool size = false;
    bool grid = false; ///< Document::isPlainGrid().
    bool solver = false;
    bool generator = false;
    bool panes = false;
    bool game = false;
    bool replaced = false; ///< It is another document now.
    Gesture gesture = Gesture::None;
};

/// Where a document came from. Only a native file is ever saved over.
struct DocumentFile
{
    QString path;
    bool isNative = false;
    Phrase title = {};  ///< For a document that has no file.
    QString stamp = {}; ///< fileStamp() when it was read or saved.
};

class Document : public QObject
{
    Q_OBJECT

public:
    static constexpr Size usualSize{20, 16, 1};

    explicit Document(QObject* parent = nullptr);

    const Project& project() const { return m_project; }
    const Maze& maze() const { return m_project.maze; }
    const Settings& settings() const { return m_project.settings; }
    /// Maze::isPlainGrid(), without reading every cell.
    bool isPlainGrid() const { return m_isPlainGrid; }
    const History& history() const { return m_history; }
    const DocumentFile& file() const { return m_file; }
    /// For titles and questions.
    QString displayName() const;
    /// Settings count only where there is a .maze file that they would be saved in.
    bool isModified() const { return (m_file.isNative ? m_history.state() : m_history.workState()) != m_savedState; }

    /// Makes an undo step named `text`, unless `change` changes nothing.
    void edit(const Phrase& text, const std::function<void(Project&)>& change, Gesture gesture = Gesture::None);
    void editMaze(const Phrase& text, const std::function<void(Maze&)>& change, Gesture gesture = Gesture::None);
    void editSettings(const std::function<void(Settings&)>& change, Gesture gesture = Gesture::None);
    void undo();
    void redo();

    /// Stops whatever is editing the document over time, because the user is about to act on it as it stands.
    void interrupt() { emit interrupted(); }

    /// Starts afresh, with no history.
    void reset(Project project, DocumentFile file);
    /// `state` is the history's state of what was written.
    void markSaved(const QString& path, std::uint64_t state);
    void markUnsaved();

signals:
    /// Always comes before changed(). Views drop what the change outdates, so that controllers can then supply it anew.
    void invalidated(const mazewright::Change& change);
    void changed(const mazewright::Change& change);
    /// The history, the file or isModified() may be different.
    void statusChanged();
    void interrupted();

private:
    Change changeSince(const Project& before) const;
    void announce(Change change);
    void travel(void (History::*step)(Project&));

    Project m_project;
    bool m_isPlainGrid = true;
    History m_history;
    DocumentFile m_file;
    std::optional<std::uint64_t> m_savedState = 0;
};

} // namespace mazewright
