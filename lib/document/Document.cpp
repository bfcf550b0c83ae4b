#include "document/Document.h"

#include "formats/Formats.h"

namespace mazewright {

Document::Document(QObject* parent) : Saveable(parent), m_project{Maze::field(usualSize)} {}

const Format& Document::format() const
{
    return nativeFormat();
}

Saveable::Encoder Document::encoder() const
{
    return [project = m_project](Progress& progress) { return nativeFormat().write({project, {}, progress}); };
}

void Document::announce(Change change)
{
    // A plain grid can have gained a crossing only where it has changed.
    if (change.maze) {
        const bool isPlain = change.size || !m_isPlainGrid ? maze().isPlainGrid() : !maze().hasCrossingIn(change.area);
        change.grid = std::exchange(m_isPlainGrid, isPlain) != isPlain;
    }
    emit invalidated(change);
    emit changed(change);
    emit statusChanged();
}

Change Document::changeSince(const Project& before) const
{
    Change change;
    change.area = MazeDiff::changedArea(before.maze, maze());
    change.size = before.maze.size() != maze().size();
    change.maze = !change.area.isEmpty() || before.maze.fixtures() != maze().fixtures();
    change.solver = before.settings.solver != settings().solver;
    change.generator = before.settings.generator != settings().generator;
    change.panes = before.settings.panes != settings().panes;
    change.game = before.settings.game != settings().game;
    change.caption = before.settings.caption != settings().caption;
    return change;
}

void Document::edit(const Phrase& text, const std::function<void(Project&)>& change, Gesture gesture)
{
    Project other = m_project;
    change(other);
    std::swap(other, m_project);

    Change made = changeSince(other);
    if (!made.maze && other.settings == settings())
        return;
    made.gesture = gesture;
    m_history.record(text, gesture, other,
                     made.maze || made.caption || other.settings.game.automaton != settings().game.automaton);
    announce(made);
}

void Document::editMaze(const Phrase& text, const std::function<void(Maze&)>& change, Gesture gesture)
{
    edit(text, [&](Project& project) { change(project.maze); }, gesture);
}

void Document::editSettings(const std::function<void(Settings&)>& change, Gesture gesture)
{
    edit(Phrase("Undo", "Change Settings"), [&](Project& project) { change(project.settings); }, gesture);
}

void Document::travel(void (History::*step)(Project&))
{
    const Project before = m_project;
    (m_history.*step)(m_project);
    announce(changeSince(before));
}

void Document::undo()
{
    if (m_history.canUndo())
        travel(&History::undo);
}

void Document::redo()
{
    if (m_history.canRedo())
        travel(&History::redo);
}

void Document::reset(Project project, DocumentFile file)
{
    m_project = std::move(project);
    m_history = History();
    startAfresh(std::move(file));
    announce({.area = maze().size().area(),
              .maze = true,
              .size = true,
              .solver = true,
              .generator = true,
              .panes = true,
              .game = true,
              .caption = true,
              .replaced = true});
}

} // namespace mazewright
