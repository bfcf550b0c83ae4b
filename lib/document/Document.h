// The maze that is being edited, with its history and its file. Every change goes through edit().
#pragma once

#include "document/History.h"
#include "document/Saveable.h"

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
    bool caption = false;
    bool replaced = false; ///< It is another document now.
    Gesture gesture = Gesture::None;
};

class Document : public Saveable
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

    const Format& format() const override;
    Encoder encoder() const override;
    std::uint64_t state() const override { return m_history.state(); }

    /// Makes an undo step named `text`, unless `change` changes nothing.
    void edit(const Phrase& text, const std::function<void(Project&)>& change, Gesture gesture = Gesture::None);
    void editMaze(const Phrase& text, const std::function<void(Maze&)>& change, Gesture gesture = Gesture::None);
    void editSettings(const std::function<void(Settings&)>& change, Gesture gesture = Gesture::None);
    void undo();
    void redo();

    /// Starts afresh, with no history.
    void reset(Project project, DocumentFile file);

signals:
    /// Always comes before changed(). Views drop what the change outdates, so that controllers can then supply it anew.
    void invalidated(const mazewright::Change& change);
    void changed(const mazewright::Change& change);

protected:
    /// Settings count only where there is a .maze file that they would be saved in.
    std::uint64_t stateWorthSaving() const override { return file().isNative ? state() : m_history.workState(); }

private:
    Change changeSince(const Project& before) const;
    void announce(Change change);
    void travel(void (History::*step)(Project&));

    Project m_project;
    bool m_isPlainGrid = true;
    History m_history;
};

} // namespace mazewright
