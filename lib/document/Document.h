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
    bool solver = false;
    bool generator = false;
    bool panes = false;
    bool game = false;
    bool replaced = false; ///< It is another document now.
    Gesture gesture = Gesture::None;
};

class Document : public QObject
{
    Q_OBJECT

public:
    /// Where the document came from. Only a native file is ever saved over.
    struct Origin
    {
        QString path;
        bool isNative = false;
        Phrase title = {};  ///< For one that has no file.
        QString stamp = {}; ///< fileStamp() when it was read or saved.
    };

    static constexpr Size usualSize{20, 16, 1};

    explicit Document(QObject* parent = nullptr);

    const Project& project() const { return m_project; }
    const Maze& maze() const { return m_project.maze; }
    const Settings& settings() const { return m_project.settings; }
    const History& history() const { return m_history; }
    const Origin& origin() const { return m_origin; }
    /// Settings count only where there is a .maze file that they would be saved in.
    bool isModified() const { return (m_origin.isNative ? m_history.state() : m_history.workState()) != m_savedState; }

    /// Makes an undo step named `text`, unless `change` changes nothing.
    void edit(const Phrase& text, const std::function<void(Project&)>& change, Gesture gesture = Gesture::None);
    void editMaze(const Phrase& text, const std::function<void(Maze&)>& change, Gesture gesture = Gesture::None);
    void editSettings(const std::function<void(Settings&)>& change, Gesture gesture = Gesture::None);
    void undo();
    void redo();

    /// Starts afresh, with no history.
    void reset(Project project, Origin origin);
    /// `state` is the history's state of what was written.
    void markSaved(const QString& path, std::uint64_t state);
    void markUnsaved();

signals:
    void changed(const mazewright::Change& change);
    /// The history, the origin or isModified() may be different.
    void statusChanged();

private:
    Change changeSince(const Project& before) const;
    void travel(void (History::*step)(Project&));

    Project m_project;
    History m_history;
    Origin m_origin;
    std::optional<std::uint64_t> m_savedState = 0;
};

} // namespace mazewright
