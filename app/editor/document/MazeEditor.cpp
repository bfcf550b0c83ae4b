#include "editor/document/MazeEditor.h"

#include "editor/widgets/ProgressDialog.h"
#include "maze/editing/Clip.h"

namespace mazewright {

bool MazeEditor::transform(const Phrase& text, const std::function<void(Maze&, Progress&)>& change, Gesture gesture)
{
    const auto make = [change](const Maze& before, Progress& progress) -> Result<Maze> {
        Maze maze = before;
        change(maze, progress);
        return maze;
    };
    return replace(text, make, gesture);
}

bool MazeEditor::replace(const Phrase& text, const std::function<Result<Maze>(const Maze&, Progress&)>& make,
                         Gesture gesture)
{
    m_document.interrupt();
    using Made = std::pair<Maze, std::vector<Phrase>>;
    const auto made = awaitWork(m_dialogParent, text, Phrase("Edit", "The maze was left as it is."),
                                [before = m_document.maze(), make](Progress& progress) -> Result<Made> {
                                    const Result<Maze> after = make(before, progress);
                                    return after ? Result(Made(*after, missingFrom(*after, before))) : after.error();
                                });
    if (!made)
        return false;
    m_document.editMaze(text, [&](Maze& maze) { maze = made->first; }, gesture);
    reportMissing(made->second);
    return true;
}

void MazeEditor::reportMissing(const std::vector<Phrase>& missing)
{
    if (!missing.empty())
        m_status.warn(Phrase("Edit", "This removed %1. Undo brings everything back.").arg(missing));
}

} // namespace mazewright
